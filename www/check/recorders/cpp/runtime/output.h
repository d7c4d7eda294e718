// Turns what the solution prints, in whatever way, into events: it goes to a file that is read back.
#pragma once
#include <iostream>

#include "events.h"

namespace chalkstep {
class Output {
  FILE* printed = nullptr;
  std::string held;
  Size room = MOST_PRINTED;

  static void flush() {
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
  }

  static void sendTo(const char* path) {
    flush();
    FILE* file = std::fopen(path, "wb");
    dup2(fileno(file), 1);
    dup2(1, 2);
  }

  // A character may be printed byte by byte.
  Size wholeCharacters() const {
    Size last = held.size() - 1;
    while (last > 0 && !startsCharacter(held[last])) last--;
    unsigned char lead = held[last];
    Size length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
    return last + length > held.size() ? last : held.size();
  }

 public:
  void capture() {
    sendTo("printed");
    printed = std::fopen("printed", "rb");
  }

  void discard() {
    if (printed) sendTo(NOWHERE);
    printed = nullptr;
  }

  void drain(Events& events) {
    if (!printed) return;
    flush();
    std::clearerr(printed);
    for (int c; held.size() < 4 * MOST_PRINTED && (c = std::getc(printed)) != EOF;) held += char(c);
    Size size = held.empty() ? 0 : bytesOf(held.data(), wholeCharacters(), room);
    for (Size at = 0, piece; at < size; at += piece) {
      piece = bytesOf(held.data() + at, size - at, MOST_TEXT);
      events << "[\"print\",";
      events.quote(held.data() + at, piece);
      events << "],\n";
    }
    for (Size at = 0; at < size; at++) room -= startsCharacter(held[at]);
    held.erase(0, size);
    if (!room) discard();
  }
};
}  // namespace chalkstep
