// How to read the items of an object. None of these ways runs the solution's code, or takes a lock
// that it may hold while the library calls it back.

import java.lang.reflect.*;
import java.util.*;
import java.util.function.UnaryOperator;

class Contents {
  static final Map<Class<?>, Contents> BY_CLASS = new HashMap<>();
  /** Views and wrappers are not among them, as those may call a comparator or anything else. */
  static final String PLAIN = "java\\.util\\.((Array|Linked)List|ArrayDeque|PriorityQueue|Vector|Stack|Hashtable"
      + "|(Hash|LinkedHash|IdentityHash|Tree|Enum|RegularEnum)(Map|Set)|Arrays\\$ArrayList|ImmutableCollections\\$(List|Set|Map)(N|\\d+)"
      + "|Collections\\$(Empty|Singleton)(List|Set|Map)|concurrent\\.Concurrent(HashMap|LinkedQueue|LinkedDeque))";
  static final Field ELEMENTS = fieldOf(Vector.class, "elementData"), COUNT = fieldOf(Vector.class, "elementCount"),
      TREE = fieldOf(TreeSet.class, "m");

  final String kind, quotedType;
  final UnaryOperator<Object> reader;

  Contents(String kind, Class<?> type, UnaryOperator<Object> reader) {
    this.kind = kind;
    this.reader = reader;
    quotedType = Heap.quoted(nameOf(type));
  }

  /** An array of some type, which may be the object itself. */
  Object read(Object object) {
    return reader.apply(object);
  }

  /** Null if it cannot be read. */
  static Contents of(Object object) {
    boolean isView = object instanceof TreeSet && get(TREE, object).getClass() != TreeMap.class;
    return isView ? null : BY_CLASS.computeIfAbsent(object.getClass(), Contents::forClass);
  }

  static Contents forClass(Class<?> type) {
    if (type.isArray()) return new Contents("list", type, array -> array);
    if (type.isSynthetic()) return null;
    if (isOwn(type) || type.getName().equals("java.awt.Point")) {
      // As in `new ArrayList<>() {{ add(1); }}`.
      boolean addsNothing = type.getDeclaredMethods().length == 0 && fieldsOf(type, false).isEmpty();
      return addsNothing && type.getSuperclass().getName().matches(PLAIN) ? forClass(type.getSuperclass()) : forRecord(type);
    }
    if (Map.Entry.class.isAssignableFrom(type) && type.getName().matches("java\\.util\\.((Abstract|Hash|LinkedHash|Tree)Map\\$.*|KeyValueHolder)")) {
      return new Contents("tuple", Map.Entry.class, it -> new Object[] {((Map.Entry<?, ?>) it).getKey(), ((Map.Entry<?, ?>) it).getValue()});
    }
    if (type == BitSet.class) return new Contents("set", type, it -> ((BitSet) it).stream().toArray());
    if (!type.getName().matches(PLAIN)) return null;
    if (Map.class.isAssignableFrom(type)) return new Contents("map", type, it -> pairsOf((Map<?, ?>) it));
    if (Vector.class.isAssignableFrom(type)) {
      return new Contents("list", type, it -> Arrays.copyOf((Object[]) get(ELEMENTS, it), (int) get(COUNT, it)));
    }
    String kind = type == PriorityQueue.class ? "heap" : Queue.class.isAssignableFrom(type) ? "queue"
        : Set.class.isAssignableFrom(type) ? "set" : "list";
    return new Contents(kind, type, it -> ((Collection<?>) it).toArray());
  }

  static Object[] pairsOf(Map<?, ?> map) {
    List<Object> items = new ArrayList<>();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      items.add(entry.getKey());
      items.add(entry.getValue());
    }
    return items.toArray();
  }

  static Contents forRecord(Class<?> type) {
    Map<String, Field> named = new LinkedHashMap<>();
    for (Class<?> owner = type; owner == type || isOwn(owner); owner = owner.getSuperclass()) {
      for (Field field : fieldsOf(owner, false)) named.putIfAbsent(field.getName(), field);
    }
    Field[] fields = named.values().toArray(new Field[0]);
    return new Contents("record", type, object -> {
      Object[] items = new Object[2 * fields.length];
      for (int at = 0; at < fields.length; at++) {
        items[2 * at] = fields[at].getName();
        items[2 * at + 1] = get(fields[at], object);
      }
      return items;
    });
  }

  static boolean isOwn(Class<?> type) {
    return type.getClassLoader() != null && Driver.LOADER.equals(type.getClassLoader().getName());
  }

  static List<Field> fieldsOf(Class<?> type, boolean areStatic) {
    List<Field> fields = new ArrayList<>(List.of(type.getDeclaredFields()));
    fields.removeIf(it -> it.isSynthetic() || it.isEnumConstant() || Modifier.isStatic(it.getModifiers()) != areStatic || !it.trySetAccessible());
    return fields;
  }

  static Field fieldOf(Class<?> type, String name) {
    return fieldsOf(type, false).stream().filter(it -> it.getName().equals(name)).findFirst().orElseThrow();
  }

  static Object get(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException error) {
      throw new IllegalStateException(error);
    }
  }

  static String nameOf(Class<?> type) {
    if (type.isSynthetic()) return Header.LAMBDA;
    if (!type.isAnonymousClass()) return type.getSimpleName();
    return nameOf(type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass());
  }

  static boolean isFunction(Object value) {
    return value != null && value.getClass().isSynthetic();
  }

  static boolean isBuilder(Object value) {
    return value instanceof StringBuilder || value instanceof StringBuffer;
  }

  /** A builder's text as it is now, and any other value as it is. */
  static Object frozen(Object value) {
    if (!isBuilder(value)) return value;
    int[] start = ((CharSequence) value).chars().limit(Most.TEXT + 1).toArray();
    return new String(start, 0, start.length);
  }
}
