// Writes the events: those that the Stepper dictates, and the changes that it finds by looking.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.URLDecoder;
import java.util.*;

class Scribe {
  static class Variable {
    int frame;
    String name, shown;
    Object value;
  }

  final OutputStream file = new FileOutputStream("events");
  final Heap heap = new Heap();
  final List<Object> handed = new ArrayList<>();
  final List<Map<String, Variable>> frames = new ArrayList<>(List.of(new HashMap<>()));
  /** Those that hold a StringBuilder, whose text changes with no assignment. */
  final Set<Variable> builders = new LinkedHashSet<>();
  final Map<String, Field> statics = new LinkedHashMap<>();
  /** To read a static field of these would run their initialisers. */
  final List<Class<?>> uninitialised;
  final Object unsafe;
  final Method isUninitialised;
  final Watched.Printed printed;
  int printedLength;
  boolean hasBegun;

  Scribe(List<Class<?>> classes, Watched.Printed printed) throws Exception {
    uninitialised = new ArrayList<>(classes);
    this.printed = printed;
    Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
    unsafe = type.getMethod("getUnsafe").invoke(null);
    isUninitialised = type.getMethod("shouldBeInitialized", Class.class);
  }

  /** Writes a note down. False if there is no room for it. */
  boolean take(String[] note) {
    if (heap.room < 0) return false;
    try {
      for (int at = 0; Watched.TRAY[at] != null; Watched.TRAY[at++] = null) handed.add(Watched.TRAY[at]);
      for (Iterator<String> words = List.of(note).listIterator(1); words.hasNext(); ) obey(words.next(), words);
      file.write(heap.takeEvents().getBytes(UTF_8));
      return true;
    } catch (Heap.Full full) {
      return false;
    } catch (IOException | ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }

  void obey(String verb, Iterator<String> words) throws ReflectiveOperationException {
    int top = frames.size() - 1;
    switch (verb) {
      case "line":
        heap.emit(words.next());
        break;
      case "call":
        // What came before is the printing of the loading and the constructor.
        if (!hasBegun) printed.take();
        hasBegun = true;
        frames.add(new HashMap<>());
        heap.emit("call", Heap.quoted(words.next()), words.next());
        break;
      case "return":
      case "give":
        if (verb.equals("give")) heap.emit("return", heap.shown(valueOf(words.next())));
        else heap.emit("[\"return\"]");
        frames.remove(top).values().forEach(builders::remove);
        break;
      case "set":
        set(top, words.next(), valueOf(words.next()));
        break;
      case "unset":
        unset(top, words.next());
        break;
      default:
        if (top > 0) look();
    }
  }

  /** The reverse of Link.wordFor. */
  Object valueOf(String word) {
    String rest = word.substring(1);
    switch (word.charAt(0)) {
      case 'C': return (char) Integer.parseInt(rest);
      case 'Z': return Boolean.valueOf(rest);
      case 'D': return Double.valueOf(rest);
      case 'J': return Long.valueOf(rest);
      case 'S': return URLDecoder.decode(rest, UTF_8);
      case 'L': return handed.get(Integer.parseInt(rest));
      default: return null;
    }
  }

  void set(int frame, String name, Object value) {
    if (Contents.isFunction(value)) {
      unset(frame, name);
      return;
    }
    Variable variable = frames.get(frame).computeIfAbsent(name, any -> new Variable());
    variable.frame = frame;
    variable.name = name;
    variable.value = value;
    if (Contents.isBuilder(value)) builders.add(variable);
    show(variable);
  }

  void show(Variable variable) {
    String shown = heap.shown(variable.value);
    if (!shown.equals(variable.shown)) heap.emit("set", variable.frame, Heap.quoted(variable.name), shown);
    variable.shown = shown;
  }

  void unset(int frame, String name) {
    Variable variable = frames.get(frame).remove(name);
    builders.remove(variable);
    if (variable != null) heap.emit("unset", frame, Heap.quoted(name));
  }

  void look() throws ReflectiveOperationException {
    heap.look();
    for (Iterator<Class<?>> left = uninitialised.iterator(); left.hasNext(); ) {
      Class<?> type = left.next();
      if ((boolean) isUninitialised.invoke(unsafe, type)) continue;
      left.remove();
      for (Field field : Contents.fieldsOf(type, true)) {
        String name = field.getName();
        statics.put(statics.containsKey(name) ? type.getSimpleName() + "." + name : name, field);
      }
    }
    for (var it : statics.entrySet()) set(0, it.getKey(), it.getValue().get(null));
    builders.forEach(this::show);
    String text = printed.take();
    text = text.substring(0, Math.min(text.length(), Most.PRINTED - printedLength));
    printedLength += text.length();
    if (!text.isEmpty()) heap.emit("print", Heap.quoted(text));
  }
}
