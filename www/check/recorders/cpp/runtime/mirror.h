// A copy of the solution's data as the recording last told it. Bringing it up to date gives the events.
#pragma once
#include <unordered_map>

#include "contents.h"
#include "events.h"
#include "pages.h"

namespace chalkstep {
using Bits = unsigned long long;
struct Object;

struct Item {
  // A number's bits, or the id of an object that something else owns.
  Bits bits = 0;
  // An object or a text of its own.
  Object* object = nullptr;
  // It holds data outside its own bytes, so it may change while they do not.
  bool isBusy = false;
};

struct Object {
  Bits id;
  const Type* type;
  const void* at = nullptr;
  // Where its first item lies.
  const void* first = nullptr;
  // Of its row, or its text.
  std::string bytes;
  std::vector<Item> items;
  std::vector<Size> busy;
  bool isFromNew = false;
};

class Mirror {
  static const Bits UNKNOWN = ~0ull;
  Events& events;
  Bits lastId = 0;
  std::unordered_multimap<const void*, Object*> places;

 public:
  explicit Mirror(Events& events) : events(events) {}

  Object* find(const Part& part) const {
    for (auto [it, end] = places.equal_range(part.at); it != end; ++it) if (it->second->type == part.type) return it->second;
    return nullptr;
  }

  // What is borrowed may be in the mirror already, as a whole or in its parts.
  Item make(const Part& part, bool isBorrowed = false) {
    if (part.isReference || part.type->shape.kind < Kind::text || (isBorrowed && find(part))) return {sample(part)};
    Object& object = *new Object{isObject(part.type) ? ++lastId : 0, part.type};
    if (!object.id) return updateText(object, part), Item{0, &object};
    place(object, part.at);
    Contents now(part.type, part.at);
    object.items.reserve(now.count);
    for (Size nth = 0; nth < now.count && !events.isFull(); nth++) {
      object.items.push_back(make(now[nth], isBorrowed && !now.row.element));
      noteBusy(object, nth);
    }
    remember(object, now, 0);
    static const char* const KINDS[] = {"list", "tuple", "queue", "heap", "set", "map", "record"};
    events << "[\"new\"," << object.id << ",\"" << KINDS[int(part.type->shape.kind) - int(Kind::list)] << "\",";
    events.name(part.type->name);
    writeItems(object, now, 0, object.items.size());
    if (now.length > now.count) events << "," << now.length;
    events << "],\n";
    return {0, &object};
  }

  // True if it now has to be written as another value.
  bool update(Item& item, const Part& part) {
    if (Object* object = item.object) {
      if (!object->id) return updateText(*object, part);
      if (!isUntouched(*object, part.at)) refresh(*object, part.at);
      return false;
    }
    Bits now = sample(part);
    // A reference goes on showing an object that is gone.
    if (now == item.bits || (now == UNKNOWN && isObject(part.type))) return false;
    item.bits = now;
    return true;
  }

  void drop(Item& item) {
    if (!item.object) return;
    for (Item& inner : item.object->items) drop(inner);
    place(*item.object, nullptr);
    delete item.object;
    item = {};
  }

  void write(const Item& item, const Part& part) {
    Kind kind = part.type->shape.kind;
    Bits bits = item.object ? item.object->id : item.bits;
    bool isLink = kind == Kind::pointer || isObject(part.type);
    if (kind == Kind::opaque || (bits == UNKNOWN && (isLink || part.isReference))) {
      events << "{\"text\":";
      events.name(part.type->name);
      events << "}";
    } else if (isLink) bits ? events << "[" << bits << "]" : events << "null";
    else if (kind == Kind::text) events.text(item.object->bytes.data(), item.object->bytes.size());
    else if (kind == Kind::boolean) events << (bits ? "true" : "false");
    else if (char character = bits; kind == Kind::character) events.quote(&character, 1);
    else if (kind == Kind::real) events.real(read<double>(&bits), part.type->size == sizeof(float));
    else if (kind == Kind::whole && (long long)bits < 0) events.whole(-bits, true);
    else events.whole(bits, false);
  }

 private:
  template <class T> static T read(const void* at) {
    T value;
    std::memcpy(&value, at, sizeof value);
    return value;
  }

  Bits sample(const Part& part) const {
    const void* at = part.at;
    Kind kind = part.type->shape.kind;
    Size size = part.type->size;
    if (isObject(part.type)) return idOf(find(part));
    if (part.isReference || kind == Kind::opaque) return UNKNOWN;
    if (kind == Kind::pointer) return targetOf(part.type->shape.open(at));
    if (kind == Kind::real) {
      double number = size == sizeof(float) ? read<float>(at) : size == sizeof(double) ? read<double>(at) : read<long double>(at);
      return read<Bits>(&number);
    }
    long long number = size == 4 ? read<std::int32_t>(at) : size == 1 ? read<std::int8_t>(at) : size == 2 ? read<std::int16_t>(at) : read<long long>(at);
    return kind == Kind::whole ? number : number & ~0ull >> (64 - 8 * size);
  }

  static Bits idOf(const Object* object) { return object ? object->id : UNKNOWN; }

  // A pointer is only looked up, never followed. It may mean an array or that array's first item.
  Bits targetOf(const Row& target) const {
    if (!target.first) return 0;
    for (auto [it, end] = places.equal_range(target.first); it != end; ++it) {
      const Object& array = *it->second;
      if (array.type->element == target.element && (array.isFromNew || target.element->shape.kind != Kind::record)) return array.id;
    }
    return idOf(find({target.first, target.element}));
  }

  void place(Object& object, const void* at) {
    if (object.at == at) return;
    if (object.at) {
      auto it = places.equal_range(object.at).first;
      while (it->second != &object) ++it;
      places.erase(it);
    }
    object.at = at;
    if (at) places.emplace(at, &object);
  }

  // Enough bytes to tell that it is too long.
  static std::string_view textOf(const Part& part) {
    Row row = part.type->shape.open(part.at);
    return {(const char*)row.first, std::min<Size>(row.count, 4 * MOST_TEXT + 1)};
  }

  static bool updateText(Object& object, const Part& part) {
    std::string_view now = textOf(part);
    return now != object.bytes && (object.bytes = now, true);
  }

  static bool isBusy(const Item& item) {
    const Object* object = item.object;
    if (!object) return false;
    return object->type->shape.isInline ? !object->busy.empty() : !object->items.empty() || !object->bytes.empty();
  }

  static void noteBusy(Object& object, Size nth) {
    Item& item = object.items[nth];
    if (item.isBusy || !isBusy(item)) return;
    item.isBusy = true;
    object.busy.push_back(nth);
  }

  static void remember(Object& object, const Contents& now, Size fromByte) {
    object.first = now.row.count || !now.count ? now.row.first : now[0].at;
    object.bytes.resize(fromByte);
    object.bytes.append(now.bytes() + fromByte, now.byteCount() - fromByte);
  }

  void writeItems(const Object& object, const Contents& now, Size from, Size to) {
    events << ",[";
    for (Size nth = from; nth < to; nth++) {
      if (nth > from) events << ",";
      if (object.type->shape.kind == Kind::record) events.name(now[nth].name), events << ",";
      write(object.items[nth], now[nth]);
    }
    events << "]";
  }

  void put(const Object& object, const Contents& now, Size nth) {
    events << "[\"put\"," << object.id << "," << (object.type->shape.kind == Kind::record ? 2 * nth + 1 : nth) << ",";
    write(object.items[nth], now[nth]);
    events << "],\n";
  }

  void settle(Object& object, const Contents& now, Size nth) {
    if (update(object.items[nth], now[nth])) put(object, now, nth);
    noteBusy(object, nth);
  }

  // The first item from `from` on whose bytes have changed, or else `end`.
  static Size nextChanged(const Object& object, const Contents& now, Size from, Size end) {
    Size size = now.row.element->size;
    return size ? pages::nextChange(now.bytes(), object.bytes.data(), from * size, end * size) / size : end;
  }

  // A quick test for the commonest case: a vector of plain items, as it was.
  static bool isUntouched(const Object& object, const void* at) {
    const Shape& shape = object.type->shape;
    if (object.at != at || shape.isInline || object.bytes.empty() || !object.busy.empty()) return false;
    Row row = shape.open(at);
    return row.first == object.first && row.count == object.items.size() && !std::memcmp(row.first, object.bytes.data(), object.bytes.size());
  }

  void refresh(Object& object, const void* at) {
    place(object, at);
    Contents now(object.type, at);
    const Type* element = now.row.element;
    bool isResized = now.count != object.items.size();
    if (!isResized && now.isBits() && !std::memcmp(now.bytes(), object.bytes.data(), now.byteCount())) return;
    bool isHeap = object.type->shape.kind == Kind::heap && element;
    bool isMoved = isResized || (isHeap && nextChanged(object, now, 0, now.count) < now.count);
    // Up to here the remembered bytes tell which items to look at.
    Size intact = isMoved ? reshape(object, now) : now.count;
    if (!element || object.first != now.row.first) intact = 0;
    for (Size nth : object.busy) {
      if (nth < intact && update(object.items[nth], now[nth])) put(object, now, nth);
    }
    for (Size nth = 0; nth < intact && (nth = nextChanged(object, now, nth, intact)) < intact; nth++) {
      settle(object, now, nth);
      std::memcpy(&object.bytes[nth * element->size], now[nth].at, element->size);
    }
    if (intact == now.count && !isResized) return;
    for (Size nth = intact; nth < now.count; nth++) settle(object, now, nth);
    remember(object, now, intact ? intact * element->size : 0);
  }

  bool isEqual(const Item& item, const Part& part) const {
    if (!item.object) return item.bits == sample(part);
    if (!item.object->id) return item.object->bytes == textOf(part);
    Contents now(part.type, part.at);
    if (now.count != item.object->items.size()) return false;
    for (Size nth = 0; nth < now.count; nth++) if (!isEqual(item.object->items[nth], now[nth])) return false;
    return true;
  }

  bool isStill(const Object& object, Size old, const Contents& now, Size nth) const {
    const Type* element = now.row.element;
    const Item& item = object.items[old];
    bool hasItsBytes = element && !item.isBusy && !std::memcmp(&object.bytes[old * element->size], now[nth].at, element->size);
    return hasItsBytes || isEqual(item, now[nth]);
  }

  // How many items are as they were, at the front and at the back. A map's are told by their keys.
  std::pair<Size, Size> sameEnds(const Object& object, const Contents& now) const {
    Kind kind = object.type->shape.kind;
    Size was = object.items.size(), least = std::min(was, now.count), step = kind == Kind::map ? 2 : 1;
    Size front = now.row.element && object.busy.empty() ? nextChanged(object, now, 0, least) : 0, back = 0;
    auto growBack = [&] {
      while (front + back < least && isStill(object, was - back - step, now, now.count - back - step)) back += step;
    };
    // Among equal items, only the address tells which end of a queue has changed.
    if (kind == Kind::queue && least && object.first != now[0].at) growBack();
    while (front + back < least && isStill(object, front, now, front)) front += step;
    if (kind != Kind::heap) growBack();
    return {front, back};
  }

  // Gives it its new length by one splice, and says where. The objects in a heap or a map keep their
  // ids as they move. All others stay in place and take new values, as they do in C++.
  Size reshape(Object& object, const Contents& now) {
    const Size MOST_SEARCHED = 1000;
    std::vector<Item>& items = object.items;
    Kind kind = object.type->shape.kind;
    auto [front, back] = sameEnds(object, now);
    Size oldEnd = items.size() - back, newEnd = now.count - back, cut = std::min(oldEnd, newEnd);

    std::vector<Item> loose;
    std::vector<Size> vacant;
    for (Size nth = front; nth < oldEnd && (kind == Kind::heap || kind == Kind::map); nth++) {
      const Object* inner = items[nth].object;
      if (!inner || !inner->id) continue;
      if (nth < cut && (kind == Kind::heap ? isStill(object, nth, now, nth) : inner->at == now[nth].at)) continue;
      loose.push_back(std::exchange(items[nth], {}));
      if (nth < cut) vacant.push_back(nth);
    }
    auto obtain = [&](const Part& part) {
      for (Size nth = 0; nth < std::min(loose.size(), MOST_SEARCHED); nth++) {
        const Object* it = loose[nth].object;
        if (!it || it->type != part.type) continue;
        if (kind == Kind::heap ? isEqual(loose[nth], part) : it->at == part.at) return std::exchange(loose[nth], {});
      }
      return make(part);
    };
    for (Size nth : vacant) items[nth] = obtain(now[nth]), put(object, now, nth);

    for (Size nth = cut; nth < oldEnd; nth++) drop(items[nth]);
    items.erase(items.begin() + cut, items.begin() + oldEnd);
    items.insert(items.begin() + cut, newEnd - cut, {});
    for (Size nth = cut; nth < newEnd; nth++) items[nth] = obtain(now[nth]);
    for (Item& item : loose) drop(item);
    if (oldEnd != newEnd) {
      events << "[\"splice\"," << object.id << "," << cut << "," << oldEnd - cut;
      writeItems(object, now, cut, newEnd);
      events << "],\n";
    }
    if (!object.busy.empty()) {
      object.busy.clear();
      for (Size nth = 0; nth < items.size(); nth++) items[nth].isBusy = false, noteBusy(object, nth);
    }
    return cut;
  }
};
}  // namespace chalkstep
