// The objects that the events have mentioned, each with a copy of its items as they were last shown.

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.*;

class Heap {
  static final long LARGEST_EXACT = 1L << 53;
  /** Up to so many items that are replaced get an event each, however close they lie. */
  static final int FEW = 16;

  static class Full extends RuntimeException {}

  static class Known {
    int id;
    Object object, items;
    Contents contents;
  }

  final Map<Object, Known> byObject = new IdentityHashMap<>();
  final List<Known> known = new ArrayList<>();
  final StringBuilder events = new StringBuilder();
  /** So many of the known objects have had their `new`. */
  int announced;
  long room = Most.BYTES;

  /** Half of a surrogate pair is no text to whoever reads the events. */
  static String quoted(String text) {
    int[] points = text.codePoints().map(it -> Character.getType(it) == Character.SURROGATE ? 0xfffd : it).toArray();
    return Driver.quoted(new String(points, 0, points.length), '~');
  }

  static String other(Object text) {
    return "{\"text\":" + quoted(cut(text.toString())) + "}";
  }

  static String cut(String text) {
    return text.length() > Most.TEXT ? text.substring(0, Most.TEXT - 1) + "\u2026" : text;
  }

  /** A value in JSON. */
  String shown(Object given) {
    Object value = Contents.frozen(given);
    if (value == null || value instanceof Integer || value instanceof Boolean || value instanceof Short || value instanceof Byte) {
      return String.valueOf(value);
    }
    if (value instanceof String || value instanceof Character) return quoted(cut(value.toString()));
    if (value instanceof Double || value instanceof Float) {
      return Double.isFinite(((Number) value).doubleValue()) ? value.toString() : other(value);
    }
    if (value instanceof Long || value.getClass() == BigInteger.class) {
      return Math.abs(((Number) value).doubleValue()) < LARGEST_EXACT ? value.toString() : other(value);
    }
    if (value instanceof Enum) return other(((Enum<?>) value).name());
    Known it = byObject.get(value);
    if (it == null) {
      Contents contents = Contents.of(value);
      if (contents == null) return other(Contents.nameOf(value.getClass()));
      byObject.put(value, it = new Known());
      known.add(it);
      it.id = known.size();
      it.object = value;
      it.contents = contents;
    }
    return "[" + it.id + "]";
  }

  String shown(Object items, int from, int to) {
    StringJoiner all = new StringJoiner(",", "[", "]");
    for (int at = from; at < to; at++) all.add(shown(Array.get(items, at)));
    return all.toString();
  }

  void emit(String event) {
    if ((room -= event.length() + 2) < 0) throw new Full();
    events.append(event).append(",\n");
  }

  /** Emits an event, after the `new` of each object that it leads to. */
  void emit(String verb, Object... parts) {
    // A list of work, since a long chain of nodes would overflow a recursion.
    while (announced < known.size()) {
      Known it = known.get(announced++);
      Object items = it.contents.read(it.object);
      it.items = copyOf(items);
      int length = Array.getLength(items), kept = Array.getLength(it.items);
      String rest = shown(it.items, 0, kept) + (kept < length ? "," + length : "");
      emit(event("new", it.id, quoted(it.contents.kind), it.contents.quotedType, rest));
    }
    emit(event(verb, parts));
  }

  static String event(String verb, Object... parts) {
    StringBuilder event = new StringBuilder("[\"").append(verb).append('"');
    for (Object part : parts) event.append(',').append(part);
    return event.append(']').toString();
  }

  String takeEvents() {
    String text = events.toString();
    events.setLength(0);
    return text;
  }

  static Object copyOf(Object items) {
    int length = Math.min(Array.getLength(items), Most.ITEMS);
    Class<?> type = items instanceof Object[] ? Object.class : items.getClass().getComponentType();
    Object copy = Array.newInstance(type, length);
    System.arraycopy(items, 0, copy, 0, length);
    if (copy instanceof Object[]) Arrays.asList((Object[]) copy).replaceAll(Contents::frozen);
    return copy;
  }

  static boolean isSame(Object before, Object now) {
    if (before == now) return true;
    if (before instanceof String) return before.equals(Contents.frozen(now));
    boolean isBoxed = before instanceof Number || before instanceof Character || before instanceof Boolean;
    return isBoxed && before.getClass().getClassLoader() == null && before.equals(now);
  }

  static boolean areSame(Object before, Object now) {
    int length = Array.getLength(before), lengthNow = Array.getLength(now);
    if (length != Math.min(lengthNow, Most.ITEMS)) return false;
    if (before instanceof int[]) return Arrays.equals((int[]) before, 0, length, (int[]) now, 0, length);
    if (!(before instanceof Object[])) return Objects.deepEquals(before, lengthNow > length ? copyOf(now) : now);
    Object[] old = (Object[]) before, items = (Object[]) now;
    for (int at = 0; at < length; at++) {
      if (!isSame(old[at], items[at])) return false;
    }
    return true;
  }

  /** Emits what has changed. An object stays known out of all scopes, since the library may hold it. */
  void look() {
    for (int at = 0, count = known.size(); at < count; at++) {
      Known it = known.get(at);
      Object before = it.items, now = it.contents.read(it.object);
      if (areSame(before, now)) continue;
      it.items = copyOf(now);
      emitChanges(it, before, it.items);
    }
  }

  void emitChanges(Known it, Object before, Object now) {
    int from = 0, end = Array.getLength(before), endNow = Array.getLength(now), shorter = Math.min(end, endNow);
    // A key and its value come and go together.
    int step = it.contents.kind.equals("map") ? 2 : 1;
    // Among equal items, it is the first that leaves a queue.
    boolean isPoll = it.contents.kind.equals("queue") && endNow < end && sharedEnd(before, now, shorter) == shorter;
    while (!isPoll && from < shorter && isSame(Array.get(before, from), Array.get(now, from))) from++;
    from -= from % step;
    int shared = sharedEnd(before, now, shorter - from) / step * step;
    end -= shared;
    endNow -= shared;
    int common = Math.min(end, endNow);
    List<Integer> replaced = new ArrayList<>();
    for (int at = from; at < common; at++) {
      if (!isSame(Array.get(before, at), Array.get(now, at))) replaced.add(at);
    }
    boolean hasShifted = end != endNow && replaced.size() > FEW && 2 * replaced.size() > common - from;
    if (hasShifted) common = from;
    else for (int at : replaced) emit("put", it.id, at, shown(Array.get(now, at)));
    if (end != endNow) emit("splice", it.id, common, end - common, shown(now, common, endNow));
  }

  /** How many items at their ends are the same, up to `most`. */
  static int sharedEnd(Object before, Object now, int most) {
    int count = 0, last = Array.getLength(before) - 1, lastNow = Array.getLength(now) - 1;
    while (count < most && isSame(Array.get(before, last - count), Array.get(now, lastNow - count))) count++;
    return count;
  }
}
