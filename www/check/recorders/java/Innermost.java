// The innermost frame of a waiting thread. To ask for it is a round trip that walks the whole stack,
// but its id only counts how often the thread was resumed, and so can be foreseen.

import com.sun.jdi.*;
import java.lang.reflect.Constructor;
import java.util.function.Function;

class Innermost {
  static final long PER_RESUME = 1 << 16;

  final ThreadReference thread;
  Constructor<?> make;
  long id;

  Innermost(ThreadReference thread) {
    this.thread = thread;
  }

  void resume() {
    thread.resume();
    id += PER_RESUME;
  }

  <T> T ask(Location location, Function<StackFrame, T> question) throws Exception {
    try {
      if (make != null) return question.apply((StackFrame) make.newInstance(thread.virtualMachine(), thread, id, location));
    } catch (InvalidStackFrameException unforeseen) {
      // A wrong id is refused, and only costs time.
    }
    StackFrame frame = thread.frame(0);
    id = (long) Local.hidden(frame, "id");
    make = frame.getClass().getDeclaredConstructors()[0];
    make.setAccessible(true);
    return question.apply(frame);
  }
}
