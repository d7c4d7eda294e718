// Writes events to their file. Those of one hook are kept or dropped together.
#pragma once
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "types.h"

namespace chalkstep {
inline bool startsCharacter(char byte) { return (byte & 0xc0) != 0x80; }

// How many bytes the first `most` characters take.
inline Size bytesOf(const char* text, Size size, Size most) {
  Size at = 0;
  while (at < size && (!startsCharacter(text[at]) || most-- > 0)) at++;
  return at;
}

class Events {
  static const Size BATCH = 1 << 14;
  FILE* file = std::fopen("events", "wb");
  std::string held;
  Size written = 0, committed = 0;

 public:
  Events& operator<<(const char* json) { return held += json, *this; }

  Events& operator<<(unsigned long long number) {
    char digits[20];
    int at = sizeof digits;
    do digits[--at] = '0' + number % 10;
    while (number /= 10);
    held.append(digits + at, sizeof digits - at);
    return *this;
  }

  void whole(unsigned long long size, bool isNegative) {
    bool isExact = size < 1ull << 53;
    *this << (isExact ? "" : "{\"text\":\"") << (isNegative ? "-" : "") << size << (isExact ? "" : "\"}");
  }

  void real(double number, bool isSingle) {
    char text[40];
    for (int digits = isSingle ? 6 : 15; digits <= 17; digits++) {
      std::snprintf(text, sizeof text, std::isfinite(number) ? "%.*g" : "{\"text\":\"%.*g\"}", digits, number);
      double read = std::strtod(text, nullptr);
      if ((isSingle ? float(read) : read) == number) break;
    }
    held += text;
  }

  void quote(const char* text, Size size, const char* ending = "") {
    held += '"';
    for (Size at = 0; at < size; at++) {
      unsigned char c = text[at];
      bool isPlain = c >= ' ' && c != '"' && c != '\\' && (c < 128 || size > 1);
      if (isPlain) held += c;
      else held.append("\\u00").append(1, "0123456789abcdef"[c / 16]).append(1, "0123456789abcdef"[c % 16]);
    }
    *this << ending << "\"";
  }

  void text(const char* text, Size size) {
    if (bytesOf(text, size, MOST_TEXT) == size) quote(text, size);
    else quote(text, bytesOf(text, size, MOST_TEXT - 1), "\xe2\x80\xa6");
  }

  void name(const char* name) { text(name, __builtin_strlen(name)); }

  bool isFull() const { return written + held.size() > MOST_BYTES; }

  void commit() {
    committed = held.size();
    // A short recording is saved at once, in case the process is killed as it sleeps.
    if (committed > BATCH || written < 4 * BATCH) flush();
  }

  void flush() {
    std::fwrite(held.data(), 1, committed, file);
    std::fflush(file);
    written += committed;
    committed = 0;
    held.clear();
  }
};
}  // namespace chalkstep
