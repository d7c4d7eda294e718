// A place in the solution that gets a breakpoint. Step and method events would slow the library too.

import com.sun.jdi.*;
import java.util.*;

class Stop {
  Location location;
  int at, line;
  boolean startsLine, isLoopHead, returns;
  /** What it returns, if that is a small number or a boolean that the code spells out. */
  Integer constant;
  /** Whether the solution waits here. It need not if nothing can have changed on the way. */
  boolean waits;
  Bytecode.Effects effects;
  /** The method's variables, and those of them that are in scope. */
  List<Local> locals, visible;

  /** `source` is the solution's lines. */
  static Collection<Stop> allIn(Method method, Bytecode code, List<String> source) throws Exception {
    Map<Integer, Stop> stops = placed(method, code, source);
    List<Local> locals = Local.allIn(method);
    stops.forEach((at, stop) -> {
      stop.at = at;
      stop.location = method.locationOfCodeIndex(at);
      stop.line = stop.location.lineNumber();
      stop.effects = code.effectsFrom(at, stops.keySet());
      stop.locals = locals;
      stop.visible = Local.visibleAt(at, locals);
      stop.waits = code.isWayIn(at) || stop.isLoopHead || stop.returns && stop.constant == null && !method.signature().endsWith("V");
    });
    for (Stop stop : stops.values()) {
      boolean changes = stop.effects.writesHeap || !stop.effects.slots.isEmpty();
      for (int at : stop.effects.ends) stops.get(at).waits |= changes || !stop.visible.containsAll(stops.get(at).visible);
    }
    return stops.values();
  }

  /** The jump or return that ends a block has a line too, and is none. */
  static boolean isStatement(int op, String line) {
    if (op == Bytecode.GOTO) return line.matches("(?!\\s*}\\s*(else|//)).*\\b(break|continue|for|while)\\b.*");
    return op != Bytecode.RETURN || !line.matches("\\s*}[\\s);]*(//.*)?");
  }

  static Map<Integer, Stop> placed(Method method, Bytecode code, List<String> source) throws AbsentInformationException {
    TreeMap<Integer, Integer> lines = new TreeMap<>();
    for (Location it : method.allLineLocations()) lines.put((int) it.codeIndex(), it.lineNumber());
    Map<Integer, Stop> stops = new HashMap<>(Map.of(0, new Stop()));
    for (int at : code.instructions()) {
      boolean catches = at > 0 && code.isWayIn(at);
      if (catches || lines.containsKey(at) && isStatement(code.op(at), source.get(lines.get(at) - 1))) {
        stops.computeIfAbsent(at, any -> new Stop()).startsLine = true;
      }
      if (code.returns(at)) {
        List<Integer> constants = lines.containsKey(at) ? List.of() : code.constantsBefore(at);
        for (int from : constants.isEmpty() ? List.of(at) : constants) {
          Stop stop = stops.computeIfAbsent(from, any -> new Stop());
          stop.returns = true;
          if (from != at) stop.constant = code.op(from) - Bytecode.ICONST_0;
        }
      }
      for (int head : code.successors(at)) {
        if (head > at) continue;
        // A `for` that spans lines has come back to its first line already, to count on.
        int from = lines.floorKey(at);
        boolean isBack = from > head && lines.get(from).equals(lines.floorEntry(head).getValue());
        if (!isBack || stops.containsKey(head)) stops.computeIfAbsent(head, any -> new Stop()).isLoopHead = true;
      }
    }
    return stops;
  }
}
