// The frames and their variables, the globals, and what `new` has made.
#pragma once
#include "hooks.h"
#include "mirror.h"

namespace chalkstep {
struct Slot {
  Part part;
  Size frame = 0;
  bool isReference = false;
  Item item;
  bool isShown = false, isShadowed = false, isFreed = false;
  // The depth of the frame that has used it while it had no value.
  Size mentionedAt = 0;
};

class Variables {
  // In a deep recursion, only so many frames at each end are looked at in full.
  static const Size END_FRAMES = 16;
  Events& events;
  Mirror mirror{events};
  std::vector<Slot> globals, locals;
  std::map<const char*, Slot> allocated;
  // Where each frame's locals begin.
  std::vector<Size> frames;
  // In order, the locals that a deeper frame could change.
  std::vector<Size> reachable;

 public:
  explicit Variables(Events& events) : events(events) {}

  Size depth() const { return frames.size(); }

  void addGlobal(Part part, const char* owner) {
    for (const Slot& it : globals) {
      if (!std::strcmp(it.part.name, part.name)) part.name = (new std::string(owner + std::string("::") + part.name))->c_str();
    }
    globals.push_back({part, 0, true});
  }

  void showGlobals() {
    for (Slot& slot : globals) if (!slot.isShown) show(slot);
  }

  void open() { frames.push_back(locals.size()); }

  void close(const Part* value) {
    Part part = value ? Part{value->at, value->type} : Part{};
    Item item = value ? mirror.make(part, value->isReference) : Item{};
    events << "[\"return\"";
    if (value) events << ",", mirror.write(item, part);
    events << "],\n";
    mirror.drop(item);
    while (locals.size() > frames.back()) pop();
    frames.pop_back();
  }

  // Gives what `end` takes.
  Size declare(const Part& part, unsigned traits) {
    bool isBorrowed = traits & isReference;
    // Its target may be as new as this line.
    if (isBorrowed && isObject(part.type) && !mirror.find(part)) scan();
    if (isBorrowed && !isObject(part.type)) lend(part.at);
    locals.push_back({part, depth(), isBorrowed});
    // Its first write has to be told from whatever lay there.
    if (traits & isBare) std::memset((void*)part.at, 0, part.type->size);
    else show(locals.back());
    bool isAlias = isBorrowed && isObject(part.type) && !locals.back().item.object;
    bool isPrivate = part.type->shape.kind < Kind::text && !(traits & (isReference | isLent));
    if (!isAlias && !isPrivate) reachable.push_back(locals.size() - 1);
    return locals.size();
  }

  void end(Size count) {
    if (count != locals.size()) return;
    Slot& slot = locals.back();
    update(slot);
    Slot* outer = slot.isShown ? shadowedBy(slot) : nullptr;
    if (outer) {
      outer->isShadowed = false;
      set(*outer);
    } else if (slot.isShown) {
      events << "[\"unset\"," << slot.frame << ",";
      events.name(slot.part.name);
      events << "],\n";
    }
    pop();
  }

  void mention(const char* name) {
    for (Size nth = locals.size(); nth--;) {
      if (std::strcmp(locals[nth].part.name, name)) continue;
      locals[nth].mentionedAt = depth();
      return;
    }
  }

  void allocate(const Part& part) {
    if (!isObject(part.type) || allocated.size() >= MOST_ITEMS) return;
    Slot& slot = allocated[(const char*)part.at] = {part, 0, false, mirror.make(part), true, true};
    slot.item.object->isFromNew = true;
  }

  // Nothing in this memory may be read again.
  void forget(const char* begin, const char* end) {
    for (auto it = allocated.lower_bound(begin); it != allocated.end() && it->first < end; it = allocated.erase(it)) {
      mirror.drop(it->second.item);
    }
    auto check = [&](Slot& slot) { slot.isFreed |= slot.part.at >= begin && slot.part.at < end; };
    for (Size nth : reachable) check(locals[nth]);
    for (Slot& slot : globals) check(slot);
  }

  // At a call the caller's line is not over yet.
  void scan(bool isLineOver = false) {
    for (Slot& slot : globals) update(slot);
    for (auto& it : allocated) update(it.second);
    bool isDeep = depth() > 2 * END_FRAMES;
    Size outerEnd = isDeep ? frames[END_FRAMES] : 0, innerStart = isDeep ? frames[depth() - END_FRAMES] : 0;
    for (Size nth = 0; nth < outerEnd; nth++) update(locals[nth], isLineOver);
    for (Size nth : reachable) if (nth >= outerEnd && nth < innerStart) update(locals[nth], isLineOver);
    for (Size nth = innerStart; nth < locals.size(); nth++) update(locals[nth], isLineOver);
  }

 private:
  void pop() {
    mirror.drop(locals.back().item);
    locals.pop_back();
    if (!reachable.empty() && reachable.back() == locals.size()) reachable.pop_back();
  }

  void lend(const void* at) {
    for (Size nth = locals.size(); nth--;) {
      if (locals[nth].part.at != at) continue;
      auto place = std::lower_bound(reachable.begin(), reachable.end(), nth);
      if (place == reachable.end() || *place != nth) reachable.insert(place, nth);
      return;
    }
  }

  Slot* shadowedBy(Slot& slot) {
    if (!slot.frame) return nullptr;
    for (Slot* it = &slot; it-- != &locals[frames[slot.frame - 1]];) {
      if (it->isShown && !std::strcmp(it->part.name, slot.part.name)) return it;
    }
    return nullptr;
  }

  void set(const Slot& slot) {
    if (slot.isShadowed) return;
    events << "[\"set\"," << slot.frame << ",";
    events.name(slot.part.name);
    events << ",";
    mirror.write(slot.item, slot.part);
    events << "],\n";
  }

  void show(Slot& slot) {
    slot.item = mirror.make(slot.part, slot.isReference);
    slot.isShown = true;
    if (Slot* outer = shadowedBy(slot)) outer->isShadowed = true;
    set(slot);
  }

  // A variable without an initialiser appears once it changes, or a line that names it has run.
  bool hasAppeared(const Slot& slot, bool isLineOver) const {
    if (slot.mentionedAt && (isObject(slot.part.type) || (isLineOver && depth() <= slot.mentionedAt))) return true;
    const char* bytes = (const char*)slot.part.at;
    Size size = slot.part.type->size;
    return size && (bytes[0] || std::memcmp(bytes, bytes + 1, size - 1));
  }

  void update(Slot& slot, bool isLineOver = true) {
    if (slot.isFreed) return;
    if (slot.isShown) {
      if (mirror.update(slot.item, slot.part)) set(slot);
    } else if (slot.frame && hasAppeared(slot, isLineOver)) {
      show(slot);
    }
  }
};
}  // namespace chalkstep
