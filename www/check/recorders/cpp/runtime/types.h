// Describes a C++ type to the recorder. Containers are known by their members, since including their
// headers would bring names that may clash with the solution's. It has to compile as C++14 too.
#pragma once
#include <type_traits>
#include <utility>

namespace chalkstep {
using Size = std::size_t;

// From `list` on they are the recording's kinds of object.
enum class Kind { boolean, character, whole, natural, real, pointer, opaque, text, list, tuple, queue, heap, set, map, record };

struct Type;

// A variable, a field or an item. A field that is a reference may dangle, so it is never read.
struct Part {
  const void* at;
  const Type* type;
  const char* name;
  bool isReference;
};

// Items that lie side by side, as bits if there is no `element`.
struct Row {
  const void* first;
  Size count;
  const Type* element;
};

struct Shape {
  Kind kind;
  // Gives an object's row, or else calls `add` with each part. A pointer's row is its target.
  Row (*open)(const void*);
  // Its parts lie within its own bytes.
  bool isInline;
};

struct Type {
  Shape shape;
  Size size;
  const char* name;
  bool isFunction;
  // Of a C array.
  const Type* element;
};

// False once the object has as many parts as are shown.
bool add(const Part& part);
const Type* newType(Shape shape, Size size, const char* signature);
const Type* arrayOf(const Type* element, Size count);

template <class T> struct Described {
  static const Type* type();
};
template <class T, Size N> struct Described<T[N]> {
  static const Type* type() {
    static const Type* const array = arrayOf(Described<T>::type(), N);
    return array;
  }
};
template <class T> const Type* typeOf() { return Described<std::remove_cv_t<T>>::type(); }

template <class T> Part partOf(const T& value, const char* name = nullptr, bool isReference = false) {
  return {(const void*)__builtin_addressof(value), typeOf<T>(), name, isReference};
}

// Of the overloads of `shapeOf` that fit a type, the one of the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool fits> using If = std::enable_if_t<fits, int>;
template <class T> T& a();

template <class T> Shape shapeOf(Rank<0>) { return {Kind::opaque}; }

template <class T, If<(std::is_arithmetic<T>::value || std::is_enum<T>::value)> = 0> Shape shapeOf(Rank<1>) {
  return {std::is_same<T, bool>::value       ? Kind::boolean
          : std::is_same<T, char>::value     ? Kind::character
          : std::is_floating_point<T>::value ? Kind::real
          : sizeof(T) > 8                    ? Kind::opaque
          : std::is_unsigned<T>::value       ? Kind::natural
                                             : Kind::whole};
}

template <class T, class Target = std::remove_pointer_t<T>,
          If<std::is_pointer<T>::value && std::is_object<Target>::value> = 0, Size = sizeof(Target)>
Shape shapeOf(Rank<2>) {
  return {Kind::pointer, [](const void* at) { return Row{*(const void* const*)at, 0, typeOf<Target>()}; }};
}

template <class T, Size... N> void addEach(const T& tuple, std::index_sequence<N...>) {
  using std::get;
  bool added[] = {true, add(partOf(get<N>(tuple), nullptr, std::is_reference<std::tuple_element_t<N, T>>::value))...};
}
template <class T, Size N = std::tuple_size<T>::value> Shape shapeOf(Rank<3>) {
  return {Kind::tuple, [](const void* at) { return addEach(*(const T*)at, std::make_index_sequence<N>()), Row{}; }, true};
}

template <class T> Row openEach(const void* at) {
  for (const auto& item : *(const T*)at) if (!add(partOf(item))) break;
  return {};
}
template <class T, class = typename T::allocator_type, class = decltype(a<T>().pop_front())>
Shape shapeOf(Rank<4>) { return {Kind::queue, openEach<T>}; }

template <class T, class = typename T::allocator_type, class = typename T::key_type>
Shape shapeOf(Rank<5>) { return {Kind::set, openEach<T>}; }

template <class T, class = typename T::allocator_type, class = typename T::mapped_type> Shape shapeOf(Rank<6>) {
  return {Kind::map, [](const void* at) {
    for (const auto& item : *(const T*)at) if (add(partOf(item.first)), !add(partOf(item.second))) break;
    return Row{};
  }};
}

template <class T> Row openRow(const void* at) {
  return {((const T*)at)->data(), ((const T*)at)->size(), typeOf<typename T::value_type>()};
}
template <class T, class = decltype(a<T>().capacity()), class = typename T::allocator_type>
Shape shapeOf(Rank<7>) { return {Kind::list, openRow<T>}; }

template <class T, Size = std::tuple_size<T>::value, class = decltype(a<T>().data())>
Shape shapeOf(Rank<8>) { return {Kind::list, openRow<T>, true}; }

template <class T, If<std::is_same<decltype(a<T>().c_str()), const char*>::value> = 0, class = typename T::allocator_type>
Shape shapeOf(Rank<9>) { return {Kind::text, openRow<T>}; }

// A bitset.
template <class T, class = decltype(a<T>().to_ullong())> Shape shapeOf(Rank<10>) {
  return {Kind::list, [](const void* at) { return Row{at, ((const T*)at)->size()}; }, true};
}

// A vector<bool>. In every standard library its iterator begins with the address of a word.
template <class T, class = decltype(a<T>().flip()), class = typename T::allocator_type> Shape shapeOf(Rank<11>) {
  return {Kind::list, [](const void* at) {
    auto begin = ((const T*)at)->begin();
    Row row = {nullptr, ((const T*)at)->size()};
    __builtin_memcpy(&row.first, &begin, sizeof row.first);
    return row;
  }};
}

// The checker's flags open the protected members of a stack, a queue and a priority queue.
template <class T> auto adapterKind(T* it, Rank<2>) -> decltype(void(it->comp), Kind()) { return Kind::heap; }
template <class T> auto adapterKind(T* it, Rank<1>) -> decltype(void(it->front()), Kind()) { return Kind::queue; }
template <class T> Kind adapterKind(T*, Rank<0>) { return Kind::list; }
template <class T, class Inner = typename T::container_type, class = decltype(a<T>().pop())> Shape shapeOf(Rank<12>) {
  return {adapterKind((T*)nullptr, Rank<2>()), [](const void* at) { return typeOf<Inner>()->shape.open(&((const T*)at)->c); }};
}

// The solution's own classes are given this method.
template <class T, class = decltype(a<T>().chalkstep_fields())> Shape shapeOf(Rank<13>) {
  return {Kind::record, [](const void* at) { return ((const T*)at)->chalkstep_fields(), Row{}; }, true};
}
template <class T> auto addBase(const T& base, Rank<1>) -> decltype(base.chalkstep_fields()) { base.chalkstep_fields(); }
template <class T> void addBase(const T& base, Rank<0>) { add(partOf(base, typeOf<T>()->name)); }

template <class T> const char* signatureOf() { return __PRETTY_FUNCTION__; }

template <class T> const Type* Described<T>::type() {
  using Sized = std::conditional_t<std::is_function<T>::value, char, T>;
  static const Type* const type = newType(shapeOf<T>(Rank<13>()), sizeof(Sized), signatureOf<T>());
  return type;
}
}  // namespace chalkstep
