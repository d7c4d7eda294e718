// Follows the call from breakpoint to breakpoint, and dictates frames and variables to the Scribe.
// Each question to the other VM is slow, so it asks only for what the last line can have written.

import com.sun.jdi.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.util.*;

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
  final MethodExitRequest exit;
  final Map<Method, List<Header>> headers = new HashMap<>();
  final Map<LocalVariable, Integer> slots = new HashMap<>();
  final Deque<Frame> stack = new ArrayDeque<>();
  Method entry;
  int lines, openInitialisers;
  boolean mayHaveWritten, mayHaveUnwound;

  Stepper(Link link, List<String> source) throws Exception {
    this.link = link;
    requests = link.vm.eventRequestManager();
    List<Header> declared = new ArrayList<>();
    String[] words = link.ask("prepare").split(" ");
    for (int at = 2; at < words.length; at++) declared.add(new Header(words[at]));
    thread = (ThreadReference) link.field("thread");
    for (Value type : ((ArrayReference) link.field("classes")).getValues()) {
      for (Method method : ((ClassObjectReference) type).reflectedType().methods()) {
        if (method.declaringType().name().equals(words[0]) && (method.name() + method.signature()).equals(words[1])) entry = method;
        if (method.isAbstract() || method.isNative() || method.isBridge()) continue;
        if (!method.isStaticInitializer() && !isDeclared(method, declared)) continue;
        for (Stop stop : Stop.allIn(method, source)) {
          if (!method.isStaticInitializer() || stop.at == 0 || stop.returns) breakAt(stop.location).putProperty(Stop.class, stop);
        }
      }
    }
    breakAt(link.watched.methodsByName("finished").get(0).location());
    ExceptionRequest thrown = requests.createExceptionRequest(null, true, true);
    thrown.addThreadFilter(thread);
    thrown.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
    thrown.enable();
    exit = requests.createMethodExitRequest();
    exit.addThreadFilter(thread);
    exit.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
  }

  boolean isDeclared(Method method, List<Header> declared) throws Exception {
    String name = method.isSynthetic() && method.name().startsWith("lambda$") ? Header.LAMBDA : method.name();
    int line = method.location().lineNumber();
    List<Header> around = new ArrayList<>(declared);
    around.removeIf(it -> !it.name.equals(name) || line < it.line || line > it.lastLine);
    if (around.isEmpty()) return false;
    headers.put(method, around);
    for (LocalVariable variable : method.variables()) {
      // The interface has no way to ask for it.
      java.lang.reflect.Field slot = variable.getClass().getDeclaredField("slot");
      slot.setAccessible(true);
      slots.put(variable, slot.getInt(variable));
    }
    return true;
  }

  BreakpointRequest breakAt(Location location) {
    BreakpointRequest request = requests.createBreakpointRequest(location);
    request.addThreadFilter(thread);
    request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
    request.enable();
    return request;
  }

  /** Says why it stopped following. */
  String follow() throws Exception {
    long end = System.currentTimeMillis() + Most.SECONDS * 1000L;
    for (long left; (left = end - System.currentTimeMillis()) > 0; ) {
      EventSet events = link.vm.eventQueue().remove(left);
      if (events == null) break;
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
      thread.resume();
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
      for (int left = ownFrames().size() - (isCall ? 1 : 0); stack.size() > left; stack.pop()) link.tell("return");
      top = stack.peek();
    }
    if (isCall) {
      if (top != null && (top.stop.effects.storesBeforeCall || mayHaveUnwound)) readCaller(top);
      if (top != null) look();
      top = open(stop, depth);
    } else {
      read(top, stop);
      look();
    }
    mayHaveUnwound = false;
    // A loop within one line makes its first round as part of that line.
    boolean isRound = stop.isLoopHead && (top.stop.at >= stop.at || top.stop.line != stop.line);
    top.stop = stop;
    if (stop.startsLine || isRound) {
      if (++lines > Most.LINES) return;
      link.tell("line " + stop.line);
    }
    mayHaveWritten = stop.effects.writesHeap;
    // What it calls may never come back.
    link.isUrgent |= mayHaveWritten;
    if (!stop.returns) return;
    // Only this event tells the value. It is too slow to leave on.
    if (method.signature().endsWith("V")) close("return");
    else exit.enable();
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
    List<StackFrame> own = ownFrames();
    if (openInitialisers == 0 && own.size() == stack.size()) readAt(stack.peek(), own.get(0));
    mayHaveUnwound = mayHaveWritten = true;
  }

  List<StackFrame> ownFrames() throws IncompatibleThreadStateException {
    List<StackFrame> frames = new ArrayList<>(thread.frames());
    frames.removeIf(it -> !headers.containsKey(it.location().method()));
    return frames;
  }

  void look() {
    if (!mayHaveWritten) return;
    link.tell("look");
    link.isUrgent = true;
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
    if (!method.isStatic()) link.tell("set this " + link.wordFor(thread.frame(0).thisObject()));
    read(frame, stop);
    mayHaveWritten = stack.isEmpty();
    look();
    stack.push(frame);
    return frame;
  }

  void readCaller(Frame caller) throws Exception {
    int up = 1;
    while (!headers.containsKey(thread.frame(up).location().method())) up++;
    readAt(caller, thread.frame(up));
  }

  /** In the middle of a line. */
  void readAt(Frame frame, StackFrame real) throws Exception {
    update(frame, real.visibleVariables(), real);
  }

  void read(Frame frame, Stop stop) throws Exception {
    if (stop.visible == null) stop.visible = thread.frame(0).visibleVariables();
    update(frame, stop.visible, null);
  }

  /** With no `real` frame, the innermost is fetched if it is needed. */
  void update(Frame frame, List<LocalVariable> visible, StackFrame real) throws Exception {
    Set<String> gone = new TreeSet<>(frame.values.keySet());
    List<LocalVariable> wanted = new ArrayList<>();
    for (LocalVariable it : visible) {
      boolean isNew = !gone.remove(it.name());
      if (frame.borrowed.contains(it.name()) || it.name().matches("(this|val)\\$.*")) continue;
      if (isNew || mayHaveUnwound || frame.stop.effects.slots.get(slots.get(it))) wanted.add(it);
    }
    for (String name : gone) link.tell("unset " + name);
    frame.values.keySet().removeAll(gone);
    if (wanted.isEmpty()) return;
    wanted.sort(Comparator.comparing(slots::get));
    Map<LocalVariable, Value> values = (real == null ? thread.frame(0) : real).getValues(wanted);
    for (LocalVariable it : wanted) {
      String word = link.wordFor(values.get(it));
      if (!word.equals(frame.values.put(it.name(), word))) link.tell("set " + it.name() + " " + word);
    }
  }
}
