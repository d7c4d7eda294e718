// Prints values as JSON in a plain run, with nothing of the recorder's in it.
#include <bitset>
#include <iostream>
#include <string>
#include <tuple>
#include <type_traits>

namespace shown {
template <class T, class = void> constexpr bool isRange = false;
template <class T> constexpr bool isRange<T, std::void_t<decltype(std::begin(std::declval<T&>()))>> = true;
template <class T, class = void> constexpr bool isMap = false;
template <class T> constexpr bool isMap<T, std::void_t<typename T::mapped_type>> = true;
template <class T, class = void> constexpr bool isAdapter = false;
template <class T> constexpr bool isAdapter<T, std::void_t<typename T::container_type>> = true;
template <class T> constexpr bool isBitset = false;
template <size_t N> constexpr bool isBitset<std::bitset<N>> = true;

// Each item is followed by a comma, which the test removes where JSON has none.
template <class T> void value(const T& it) {
  auto& out = std::cout;
  if constexpr (std::is_same_v<T, bool>) out << (it ? "true" : "false");
  else if constexpr (std::is_same_v<T, char>) value(std::string(1, it));
  else if constexpr (std::is_arithmetic_v<T>) out << it;
  else if constexpr (std::is_same_v<T, std::string>) {
    out << '"';
    for (char c : it) out << (c == '\n' ? "\\n" : c == '"' ? "\\\"" : c ? std::string(1, c) : "\\u0000");
    out << '"';
  } else if constexpr (isAdapter<T>) value(it.c);
  else if constexpr (isMap<T>) {
    out << "{";
    for (auto& [key, item] : it) out << '"' << key << "\":", value(item), out << ",";
    out << "}";
  } else {
    out << "[";
    if constexpr (isBitset<T>) for (size_t at = 0; at < it.size(); at++) value(bool(it[at])), out << ",";
    else if constexpr (isRange<T>) for (const auto& item : it) value(item), out << ",";
    else std::apply([&](auto&... item) { ((value(item), out << ","), ...); }, it);
    out << "]";
  }
}

int room = 500;

template <class... T> void line(int number, const T&... values) {
  if (room-- <= 0) return;
  std::cout << "[" << number << ",";
  ((value(values), std::cout << ","), ...);
  std::cout << "]\n";
}
}  // namespace shown
