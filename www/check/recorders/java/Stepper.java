// Follows the call from breakpoint to breakpoint, and dictates frames and variables to the Scribe.
// Each question to the other VM is slow, so it asks only for what the last line can have written.

import com.sun.jdi.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.lang.invoke.MethodType;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.Collectors;

class Stepper {
  static class Frame {
    /** The stop that it passed last. */
    Stop stop;
    /** On the VM's stack. Known only where a loop could be taken for a call. */
    int depth;
    final Map<String, String> values = new HashMap<>();
    /** What a lambda has captured from a frame that shows it. */
    final Set<String> borrowed = new HashSet<>();
  }

  final Link link;
  final EventRequestManager requests;
  final ThreadReference thread;
  final Innermost innermost;
  final MethodExitRequest exit;
  final Map<Method, List<Header>> headers = new HashMap<>();
  final Deque<Frame> stack = new ArrayDeque<>();
  Method entry;
  int lines, openInitialisers;
  boolean mayHaveWritten, mayHaveUnwound;

  Stepper(Link link, String code, java.lang.reflect.Method found) throws Exception {
    this.link = link;
    requests = link.vm.eventRequestManager();
    List<Header> declared = Header.allIn(code);
    List<String> source = code.lines().collect(Collectors.toList());
    String signature = MethodType.methodType(found.getReturnType(), found.getParameterTypes()).toMethodDescriptorString();
    link.ask("prepare");
    thread = (ThreadReference) link.field("thread");
    innermost = new Innermost(thread);
    List<Value> classes = ((ArrayReference) link.field("classes")).getValues();
    for (Value it : classes) {
      ReferenceType type = ((ClassObjectReference) it).reflectedType();
      BitSet harmless = Pool.harmlessIn(type);
      for (Method method : type.methods()) {
        if (method.isAbstract() || method.isNative() || method.isBridge()) continue;
        if (!method.isStaticInitializer() && !isDeclared(method, declared)) continue;
        for (Stop stop : Stop.allIn(method, new Bytecode(method.bytecodes(), harmless), source)) {
          if (!method.isStaticInitializer() || stop.at == 0 || stop.returns) breakAt(stop.location, stop);
        }
      }
    }
    entry = ((ClassObjectReference) classes.get(0)).reflectedType().methodsByName(found.getName(), signature).get(0);
    breakAt(link.watched.methodsByName("finished").get(0).location(), null);
    breakAt(link.vm.classesByName("java.lang.Runtime").get(0).methodsByName("exit").get(0).location(), null);
    ExceptionRequest thrown = requests.createExceptionRequest(null, true, true);
    thrown.addThreadFilter(thread);
    thrown.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
    thrown.enable();
    exit = requests.createMethodExitRequest();
    exit.addThreadFilter(thread);
    exit.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
  }

  boolean isDeclared(Method method, List<Header> declared) {
    String name = method.isSynthetic() && method.name().startsWith("lambda$") ? Header.LAMBDA : method.name();
    int line = method.location().lineNumber();
    List<Header> around = new ArrayList<>(declared);
    around.removeIf(it -> !it.name.equals(name) || line < it.line || line > it.lastLine);
    if (!around.isEmpty()) headers.put(method, around);
    return !around.isEmpty();
  }

  /** With no stop, the call ends there. */
  void breakAt(Location location, Stop stop) {
    BreakpointRequest request = requests.createBreakpointRequest(location);
    request.putProperty(Stop.class, stop);
    request.addThreadFilter(thread);
    request.setSuspendPolicy(stop == null || stop.waits ? EventRequest.SUSPEND_EVENT_THREAD : EventRequest.SUSPEND_NONE);
    request.enable();
  }

  /** Says why it stopped following. */
  String follow() throws Exception {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(Most.SECONDS);
    // To wait for an event with a time limit would start a thread each time.
    FutureTask<String> task = new FutureTask<>(() -> followUntil(end));
    Thread follower = new Thread(task);
    follower.start();
    follower.join(Most.SECONDS * 1000L);
    // The interface ignores an interrupt that comes while it awaits a reply.
    for (; follower.isAlive(); follower.join(100)) follower.interrupt();
    try {
      return task.get();
    } catch (ExecutionException error) {
      if (error.getCause() instanceof InterruptedException) return "seconds";
      throw error.getCause() instanceof Exception ? (Exception) error.getCause() : error;
    }
  }

  String followUntil(long end) throws Exception {
    while (System.nanoTime() - end < 0) {
      EventSet events = link.vm.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof VMDeathEvent || event instanceof VMDisconnectEvent) return "finished";
        if (event instanceof ExceptionEvent) onThrow();
        else if (event instanceof MethodExitEvent) onExit(((MethodExitEvent) event).returnValue());
        else if (event instanceof BreakpointEvent) {
          Stop stop = (Stop) event.request().getProperty(Stop.class);
          if (stop == null) return "finished";
          onStop(stop);
        }
      }
      link.settle();
      if (link.isFull) return "bytes";
      if (lines > Most.LINES) return "lines";
      if (events.suspendPolicy() != EventRequest.SUSPEND_NONE) innermost.resume();
    }
    return "seconds";
  }

  void onStop(Stop stop) throws Exception {
    Method method = stop.location.method();
    if (method.isStaticInitializer()) {
      // It is part of loading, and to read a class meanwhile would wait for it forever.
      openInitialisers += (stop.at == 0 ? 1 : 0) - (stop.returns ? 1 : 0);
      mayHaveWritten = true;
      return;
    }
    if (openInitialisers > 0 || stack.isEmpty() && !method.equals(entry)) return;
    Frame top = stack.peek();
    int depth = stop.at == 0 && stop.isLoopHead ? thread.frameCount() : 0;
    boolean isCall = stop.at == 0 && (depth == 0 || top == null || top.depth != depth);
    if (mayHaveUnwound) {
      for (long left = ownDepth() - (isCall ? 1 : 0); stack.size() > left; stack.pop()) link.tell("return");
      top = stack.peek();
    }
    if (isCall) {
      if (top != null && (top.stop.effects.storesBeforeCall || mayHaveUnwound)) readAmidLine(top, 1);
      if (top != null) look();
      top = open(stop, depth);
    } else {
      read(top, stop);
      if (stop.waits) look();
    }
    mayHaveUnwound = false;
    // A loop within one line makes its first round as part of that line.
    boolean isRound = stop.isLoopHead && (top.stop.at >= stop.at || top.stop.line != stop.line);
    top.stop = stop;
    if (stop.startsLine || isRound) {
      if (++lines > Most.LINES) return;
      link.tell("line " + stop.line);
    }
    mayHaveWritten |= stop.effects.writesHeap;
    if (!stop.returns) return;
    if (method.signature().endsWith("V")) close("return");
    else if (stop.constant != null) close("give " + wordFor(stop.constant, method.returnTypeName()));
    // Only this event tells the value. It is too slow to leave on.
    else exit.enable();
  }

  String wordFor(int constant, String type) {
    return type.equals("boolean") ? "Z" + (constant != 0) : (type.equals("char") ? "C" : "J") + constant;
  }

  void onExit(Value value) throws Exception {
    exit.disable();
    close("give " + link.wordFor(value));
  }

  void close(String words) {
    link.tell(words);
    stack.pop();
    mayHaveWritten = true;
  }

  /** Whether the frames unwind shows at the next stop, if there is one. */
  void onThrow() throws Exception {
    openInitialisers = (int) thread.frames().stream().map(it -> it.location().method())
        .filter(it -> it.isStaticInitializer() && it.declaringType().classLoader() == entry.declaringType().classLoader()).count();
    if (stack.isEmpty()) return;
    if (openInitialisers == 0 && ownDepth() == stack.size()) readAmidLine(stack.peek(), 0);
    mayHaveUnwound = mayHaveWritten = true;
  }

  long ownDepth() throws IncompatibleThreadStateException {
    return thread.frames().stream().filter(it -> headers.containsKey(it.location().method())).count();
  }

  void look() {
    if (!mayHaveWritten) return;
    link.tell("look");
    link.isUrgent = true;
    mayHaveWritten = false;
  }

  Frame open(Stop stop, int depth) throws Exception {
    Method method = stop.location.method();
    List<Header> around = headers.get(method);
    Header header = around.get(around.size() - 1);
    String name = method.isConstructor() ? method.declaringType().name().replaceAll(".*[.$]\\d*", "") : header.name;
    link.tell("call " + name + " " + header.line);
    Frame frame = new Frame();
    frame.stop = stop;
    frame.depth = depth;
    if (method.isSynthetic()) {
      for (LocalVariable it : method.arguments()) {
        boolean isCaptured = around.stream().noneMatch(lambda -> lambda.parameters.contains(it.name()));
        if (isCaptured && stack.stream().anyMatch(below -> below.values.containsKey(it.name()))) frame.borrowed.add(it.name());
      }
    }
    if (!method.isStatic()) link.tell("set this " + link.wordFor(innermost.ask(stop.location, StackFrame::thisObject)));
    read(frame, stop);
    mayHaveWritten = stack.isEmpty();
    look();
    stack.push(frame);
    return frame;
  }

  /** The frame is the first of the solution's that lies at least `up` from the top. */
  void readAmidLine(Frame frame, int up) throws Exception {
    while (!headers.containsKey(thread.frame(up).location().method())) up++;
    StackFrame real = thread.frame(up);
    List<LocalVariable> wanted = toRead(frame, Local.visibleAt(real.location().codeIndex(), frame.stop.locals));
    tell(frame, wanted, real.getValues(wanted));
  }

  void read(Frame frame, Stop stop) throws Exception {
    List<LocalVariable> wanted = toRead(frame, stop.visible);
    if (!wanted.isEmpty()) tell(frame, wanted, innermost.ask(stop.location, real -> real.getValues(wanted)));
  }

  /** Unsets the variables that are out of scope, and gives those that may have a new value. */
  List<LocalVariable> toRead(Frame frame, List<Local> visible) {
    Set<String> gone = new TreeSet<>(frame.values.keySet());
    List<LocalVariable> wanted = new ArrayList<>();
    for (Local it : visible) {
      boolean isNew = !gone.remove(it.variable.name());
      if (frame.borrowed.contains(it.variable.name())) continue;
      if (isNew || mayHaveUnwound || frame.stop.effects.slots.get(it.slot)) wanted.add(it.variable);
    }
    for (String name : gone) link.tell("unset " + name);
    frame.values.keySet().removeAll(gone);
    return wanted;
  }

  void tell(Frame frame, List<LocalVariable> wanted, Map<LocalVariable, Value> values) {
    for (LocalVariable it : wanted) {
      String word = link.wordFor(values.get(it));
      if (!word.equals(frame.values.put(it.name(), word))) link.tell("set " + it.name() + " " + word);
    }
  }
}
