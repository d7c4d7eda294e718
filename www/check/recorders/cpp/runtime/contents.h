// Names types, and opens an object into its parts.
#pragma once
#include <algorithm>
#include <cstring>
#include <map>
#include <string>
#include <vector>

#include "types.h"

namespace chalkstep {
// Of a C array, so that one of a billion cells shows its first rows only.
const Size MOST_ARRAY_BYTES = 1 << 22;

inline bool isObject(const Type* type) { return type->shape.kind >= Kind::list; }

// Without its scope and its template's arguments.
inline std::string shortName(const std::string& full) {
  std::string name;
  int depth = 0;
  for (char c : full) {
    depth += c == '<' || c == '(' || c == '{';
    if (depth == 0 && c == ':') name.clear();
    else if (depth == 0) name += c;
    depth -= c == '>' || c == ')' || c == '}';
  }
  return name.find("iterator") != name.npos ? "iterator" : name == "basic_string" ? "string" : name.empty() ? "struct" : name;
}

const Type* newType(Shape shape, Size size, const char* signature) {
  std::string full = std::strstr(signature, "T = ") + 4;
  full.pop_back();
  // As in `int (*)(int)`, `function<int(int)>`, GCC's `<lambda(int)>` and Clang's `(lambda at 1:2)`.
  bool isFunction = shape.kind == Kind::opaque && (full.back() == ')' || full.rfind(")>") == full.size() - 2);
  return new Type{shape, size, (new std::string(shortName(full)))->c_str(), isFunction};
}

const Type* arrayOf(const Type* element, Size count) {
  static auto& known = *new std::map<std::pair<const Type*, Size>, const Type*>;
  const Type*& type = known[{element, count}];
  if (type) return type;
  auto name = new std::string(element->name);
  name->insert(std::min(name->find('['), name->size()), "[" + std::to_string(count) + "]");
  return type = new Type{{Kind::list, nullptr, true}, element->size * count, name->c_str(), false, element};
}

class Contents {
  // A stack, with the parts of the innermost open object on top.
  static inline std::vector<Part> parts;
  static inline Size end;
  Size from = parts.size();
  friend bool add(const Part&);

 public:
  Row row;
  // How many items are shown, and how many there are.
  Size count, length;

  Contents(const Type* type, const void* at) {
    Size most = MOST_ITEMS;
    end = from + (type->shape.kind == Kind::map ? 2 : 1) * most;
    if (const Type* element = type->element) {
      Size size = std::max<Size>(element->size, 1);
      row = {at, type->size / size, element};
      most = std::min(most, MOST_ARRAY_BYTES / size + 1);
    } else {
      row = type->shape.open(at);
    }
    length = row.count + parts.size() - from;
    count = row.count ? std::min(length, most) : length;
  }
  ~Contents() { parts.resize(from); }

  bool isBits() const { return row.count && !row.element; }
  const char* bytes() const { return (const char*)row.first; }
  Size byteCount() const { return row.element ? count * row.element->size : isBits() ? (count + 7) / 8 : 0; }

  Part operator[](Size nth) const {
    static const bool BITS[] = {false, true};
    if (row.element) return {bytes() + nth * row.element->size, row.element};
    return row.count ? partOf(BITS[bytes()[nth / 8] >> nth % 8 & 1]) : parts[from + nth];
  }
};

bool add(const Part& part) {
  Contents::parts.push_back(part);
  return Contents::parts.size() < Contents::end;
}
}  // namespace chalkstep
