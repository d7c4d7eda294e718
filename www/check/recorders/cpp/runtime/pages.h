// Finds changed bytes. Global arrays are often far larger than the input, so their pages are sealed
// against writing: a write opens its page, and only open pages are compared.
#pragma once
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>
#ifndef _WIN32
#include <sys/mman.h>
#endif

#include "types.h"

namespace chalkstep::pages {
// A multiple of the page size on the usual systems.
#ifdef __APPLE__
const Size PAGE = 1 << 14;
#else
const Size PAGE = 1 << 12;
#endif

struct Region {
  std::uintptr_t begin;
  Size count;
  volatile bool* isOpen;
};
inline Region regions[64];
inline Size regionCount;

inline bool protect(std::uintptr_t begin, Size count, bool isOpen) {
#ifdef _WIN32
  DWORD old;
  return VirtualProtect((void*)begin, count * PAGE, isOpen ? PAGE_READWRITE : PAGE_READONLY, &old);
#else
  return mprotect((void*)begin, count * PAGE, PROT_READ | (isOpen ? PROT_WRITE : 0)) == 0;
#endif
}

inline volatile bool* stateOf(const void* at) {
  for (Size nth = 0; nth < regionCount; nth++) {
    Size page = (std::uintptr_t(at) - regions[nth].begin) / PAGE;
    if (page < regions[nth].count) return regions[nth].isOpen + page;
  }
  return nullptr;
}

// False if the fault is the solution's own.
inline bool openAfterFault(const void* at) {
  volatile bool* isOpen = stateOf(at);
  if (!isOpen || *isOpen) return false;
  *isOpen = true;
  return protect(std::uintptr_t(at) / PAGE * PAGE, 1, true);
}

inline void catchWrites() {
#ifdef _WIN32
  AddVectoredExceptionHandler(1, [](EXCEPTION_POINTERS* crash) -> LONG {
    const EXCEPTION_RECORD& it = *crash->ExceptionRecord;
    bool isOurs = it.ExceptionCode == EXCEPTION_ACCESS_VIOLATION && openAfterFault((void*)it.ExceptionInformation[1]);
    return isOurs ? EXCEPTION_CONTINUE_EXECUTION : EXCEPTION_CONTINUE_SEARCH;
  });
#else
  static struct sigaction drivers;
  sigaction(SIGSEGV, nullptr, &drivers);
  struct sigaction action = drivers;
  action.sa_sigaction = [](int sent, siginfo_t* info, void* context) {
    if (!openAfterFault(info->si_addr)) drivers.sa_sigaction(sent, info, context);
  };
  for (int sent : {SIGSEGV, SIGBUS}) sigaction(sent, &action, nullptr);
#endif
}

inline void watch(const void* at, Size size) {
#ifndef _WIN32
  if (PAGE % sysconf(_SC_PAGESIZE)) return;
#endif
  if (size < 4 * PAGE || regionCount == std::size(regions)) return;
  std::uintptr_t begin = (std::uintptr_t(at) + PAGE - 1) / PAGE * PAGE;
  if (stateOf((void*)begin)) return;
  Size count = (std::uintptr_t(at) + size - begin) / PAGE;
  bool* isOpen = new bool[count];
  std::fill_n(isOpen, count, true);
  regions[regionCount++] = {begin, count, isOpen};
}

// Seal only when every change has been seen.
inline void setAll(bool isOpen) {
  for (Size nth = 0; nth < regionCount; nth++) {
    const Region& it = regions[nth];
    if (protect(it.begin, it.count, isOpen)) std::fill_n(it.isOpen, it.count, isOpen);
  }
}

// The first place from `at` on where `now` is not as it `was`, or else `end`.
inline Size nextChange(const char* now, const char* was, Size at, Size end) {
  while (at < end) {
    Size stop = std::min(end, at + PAGE - std::uintptr_t(now + at) % PAGE);
    volatile bool* isOpen = stateOf(now + at);
    if ((!isOpen || *isOpen) && std::memcmp(now + at, was + at, stop - at)) {
      while (at + 64 < stop && !std::memcmp(now + at, was + at, 64)) at += 64;
      while (now[at] == was[at]) at++;
      return at;
    }
    at = stop;
  }
  return end;
}
}  // namespace chalkstep::pages
