// What an instrumented solution calls. While it is not watched, each hook costs one test of `isOn`.
#pragma once
#include "types.h"

namespace chalkstep {
extern bool isOn;

// What the source tells of a variable.
enum Trait : unsigned {
  isReference = 1,
  // It has no initialiser.
  isBare = 2,
  // Its address is taken, or a lambda uses it.
  isLent = 4,
};

void onLine(unsigned line) noexcept;
void onMention(const char* name) noexcept;
bool onCall(const char* name, unsigned line) noexcept;
void onReturn(const Part* value) noexcept;
unsigned onDeclare(const Part& variable, unsigned traits) noexcept;
void onScopeEnd(unsigned slot) noexcept;
void onGlobal(const Part& variable, const char* owner, bool isConstant) noexcept;
void onNew(const void* at, const Type* type) noexcept;
void pushLength(Size length) noexcept;
Size popLength() noexcept;
// The program ends in the middle of a call, with nothing unwound.
void onExit() noexcept;
[[noreturn]] void onMissingReturn() noexcept;

inline void line(unsigned number) { if (isOn) onLine(number); }

// The line uses a variable that had no initialiser.
inline void mention(const char* name) { if (isOn) onMention(name); }

template <class T> struct Exactly { using type = T; };

struct Frame {
  bool isOpen;
  Frame(const char* name, unsigned line, bool isEntry) : isOpen((isOn || isEntry) && onCall(name, line)) {}
  ~Frame() { leave(); }

  // Before the variables go out of scope, so that they are still seen at the return.
  void leave(const Part* value = nullptr) {
    if (isOpen && isOn) onReturn(value);
    isOpen = false;
  }
  template <class T> void leaveWith(const T& value, bool isReference) {
    if (!isOn) return;
    Part part = partOf(value, nullptr, isReference);
    leave(&part);
  }
  template <class Result> Result give(typename Exactly<Result>::type value) {
    leaveWith(value, std::is_reference<Result>::value);
    return static_cast<Result&&>(value);
  }
  // For a result whose type is deduced. With one that is void, the built-in comma is taken.
  template <class T> std::decay_t<T> operator,(T&& value) {
    leaveWith(value, std::is_reference<T>::value);
    return static_cast<T&&>(value);
  }
  template <class Result> void end() {
    if (!std::is_void<Result>::value) onMissingReturn();
    leave();
  }
};

// An array whose length is no constant cannot be passed to a template, so its type is built up.
inline const Type* sized(Size bytes, const Type* element) {
  return isOn ? arrayOf(element, element->size ? bytes / element->size : 0) : nullptr;
}

struct Variable {
  unsigned slot = 0;
  template <class T> Variable(const char* name, const T& value, unsigned traits)
      : Variable(name, (const void*)__builtin_addressof(value), isOn ? typeOf<T>() : nullptr, value, traits) {}
  template <class Cell> Variable(const char* name, const void* at, const Type* type, const Cell&, unsigned traits) {
    if (isOn) slot = onDeclare({at, type, name}, std::is_trivially_default_constructible<Cell>::value ? traits : traits & ~isBare);
  }
  ~Variable() { if (slot && isOn) onScopeEnd(slot); }
};

struct Global {
  template <class T> Global(const char* name, const char* owner, T& value) {
    onGlobal(partOf(value, name), owner, std::is_const<T>::value);
  }
  ~Global() { onExit(); }
};

// A container calls destructors and copies its items while it is unsafe to read.
struct Unwatched {
  bool wasOn = isOn;
  Unwatched() { isOn = false; }
  ~Unwatched() { isOn = wasOn; }
};

template <class T> T* made(T* object) {
  if (isOn) onNew(object, typeOf<T>());
  return object;
}
inline Size counted(Size length) { return pushLength(length), length; }
template <class T> T* madeArray(T* first) {
  Size length = popLength();
  if (isOn) onNew(first, arrayOf(typeOf<T>(), length));
  return first;
}
}  // namespace chalkstep
