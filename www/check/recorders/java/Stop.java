// A place in the solution that gets a breakpoint. Step and method events would slow the library too.

import com.sun.jdi.*;
import java.util.*;

class Stop {
  Location location;
  int at, line;
  boolean startsLine, isLoopHead, returns;
  Bytecode.Effects effects;
  /** The variables in scope, once it has been reached. */
  List<LocalVariable> visible;

  /** `source` is the solution's lines. */
  static Collection<Stop> allIn(Method method, List<String> source) throws AbsentInformationException {
    Bytecode code = new Bytecode(method.bytecodes());
    TreeMap<Integer, Integer> lines = new TreeMap<>();
    for (Location it : method.allLineLocations()) lines.put((int) it.codeIndex(), it.lineNumber());
    Map<Integer, Stop> stops = new HashMap<>(Map.of(0, new Stop()));
    for (int at : code.instructions()) {
      if (lines.containsKey(at)) {
        // The jump or return that ends a block is no statement.
        boolean leaves = code.op(at) == Bytecode.GOTO || code.returns(at);
        boolean isBrace = leaves && source.get(lines.get(at) - 1).matches("\\s*}[\\s);]*((else|catch|finally)\\b[^;]*|//.*)?");
        if (!isBrace) stops.computeIfAbsent(at, any -> new Stop()).startsLine = true;
      }
      if (code.returns(at)) stops.computeIfAbsent(at, any -> new Stop()).returns = true;
      for (int head : code.successors(at)) {
        if (head > at) continue;
        // A `for` that spans lines has come back to its first line already, to count on.
        int from = lines.floorKey(at);
        boolean isBack = from > head && lines.get(from).equals(lines.floorEntry(head).getValue());
        if (!isBack || stops.containsKey(head)) stops.computeIfAbsent(head, any -> new Stop()).isLoopHead = true;
      }
    }
    stops.forEach((at, stop) -> {
      stop.at = at;
      stop.location = method.locationOfCodeIndex(at);
      stop.line = stop.location.lineNumber();
      stop.effects = code.effectsFrom(at, stops.keySet());
    });
    return stops.values();
  }
}
