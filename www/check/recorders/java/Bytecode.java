// Reads from a method's instructions where to stop, and what can have changed between two stops.

import java.nio.ByteBuffer;
import java.util.*;

class Bytecode {
  static final int ICONST_0 = 3, ISTORE = 54, ISTORE_0 = 59, IASTORE = 79, SASTORE = 86, IINC = 132, IFEQ = 153, GOTO = 167,
      TABLESWITCH = 170, LOOKUPSWITCH = 171, IRETURN = 172, RETURN = 177, PUTSTATIC = 179, PUTFIELD = 181,
      INVOKEDYNAMIC = 186, ATHROW = 191, WIDE = 196, IFNULL = 198, IFNONNULL = 199, GOTO_W = 200;

  /** What the code between one stop and the next may do. */
  static class Effects {
    final BitSet slots = new BitSet();
    boolean writesHeap, storesBeforeCall;
    /** The stops that can come next. */
    final Set<Integer> ends = new HashSet<>();
  }

  final ByteBuffer code;
  final BitSet harmless;
  final Map<Integer, List<Integer>> predecessors = new HashMap<>();

  Bytecode(byte[] bytes, BitSet harmless) {
    code = ByteBuffer.wrap(bytes);
    this.harmless = harmless;
    for (int at : instructions()) {
      for (int next : successors(at)) predecessors.computeIfAbsent(next, any -> new ArrayList<>()).add(at);
    }
  }

  int op(int at) {
    return code.get(at) & 0xff;
  }

  boolean isIn(int at, int first, int last) {
    return first <= op(at) && op(at) <= last;
  }

  boolean returns(int at) {
    return isIn(at, IRETURN, RETURN);
  }

  boolean branches(int at) {
    return isIn(at, IFEQ, GOTO) || isIn(at, IFNULL, IFNONNULL);
  }

  /** Where the instruction after this one starts. The numbers are those of the JVM's specification. */
  int after(int at) {
    int op = op(at), table = (at + 4) & ~3;
    if (op == TABLESWITCH) return table + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4));
    if (op == LOOKUPSWITCH) return table + 8 + 8 * code.getInt(table + 4);
    if (op == WIDE) return at + (op(at + 1) == IINC ? 6 : 4);
    if (op == 16 || op == 18 || op == 188 || isIn(at, 21, 25) || isIn(at, 54, 58)) return at + 2;
    if (op == 185 || op == 186 || op == GOTO_W) return at + 5;
    if (op == 197) return at + 4;
    boolean hasShort = isIn(at, 17, 20) || op == IINC || isIn(at, 178, 189) || isIn(at, 192, 193);
    return at + (hasShort || branches(at) ? 3 : 1);
  }

  List<Integer> instructions() {
    List<Integer> all = new ArrayList<>();
    for (int at = 0; at < code.limit(); at = after(at)) all.add(at);
    return all;
  }

  /** Where it can lead, short of an exception. */
  List<Integer> successors(int at) {
    int op = op(at), table = (at + 4) & ~3;
    if (op == ATHROW || returns(at)) return List.of();
    if (op == GOTO || op == GOTO_W) return List.of(at + (op == GOTO ? code.getShort(at + 1) : code.getInt(at + 1)));
    if (branches(at)) return List.of(at + code.getShort(at + 1), after(at));
    if (op != TABLESWITCH && op != LOOKUPSWITCH) return List.of(after(at));
    List<Integer> cases = new ArrayList<>(List.of(at + code.getInt(table)));
    for (int entry = table + 12; entry < after(at); entry += op == TABLESWITCH ? 4 : 8) cases.add(at + code.getInt(entry));
    return cases;
  }

  /** Whether a call or an exception leads here. */
  boolean isWayIn(int at) {
    return at == 0 || !predecessors.containsKey(at);
  }

  /** The instructions that push a small constant on the ways here, or none unless every way has one. */
  List<Integer> constantsBefore(int at) {
    List<Integer> constants = new ArrayList<>();
    for (int from : predecessors.getOrDefault(at, List.of())) {
      List<Integer> found = isIn(from, ICONST_0 - 1, ICONST_0 + 5) ? List.of(from) : op(from) == GOTO ? constantsBefore(from) : List.of();
      if (found.isEmpty()) return found;
      constants.addAll(found);
    }
    return constants;
  }

  /** The slot of the local variable that it writes, or -1. */
  int slotWritten(int at) {
    if (isIn(at, ISTORE_0, IASTORE - 1)) return (op(at) - ISTORE_0) % 4;
    int main = op(at) == WIDE ? at + 1 : at;
    if (op(main) != IINC && !isIn(main, ISTORE, ISTORE_0 - 1)) return -1;
    return main == at ? op(at + 1) : code.getChar(at + 2);
  }

  Effects effectsFrom(int start, Set<Integer> stops) {
    Effects effects = new Effects();
    // An instruction is reached as 2 * at, or as 2 * at + 1 once a variable has been written.
    Set<Integer> seen = new HashSet<>();
    Deque<Integer> left = new ArrayDeque<>(List.of(2 * start));
    while (!left.isEmpty()) {
      int state = left.pop(), at = state / 2, slot = slotWritten(at);
      boolean calls = isIn(at, PUTFIELD + 1, INVOKEDYNAMIC) && !harmless.get(code.getChar(at + 1));
      if (slot >= 0) effects.slots.set(slot);
      effects.writesHeap |= calls || isIn(at, IASTORE, SASTORE) || op(at) == PUTSTATIC || op(at) == PUTFIELD;
      effects.storesBeforeCall |= calls && state % 2 == 1;
      for (int next : successors(at)) {
        int reached = 2 * next + (slot >= 0 ? 1 : state % 2);
        if (stops.contains(next)) effects.ends.add(next);
        else if (seen.add(reached)) left.push(reached);
      }
    }
    return effects;
  }
}
