// The VM that runs the solution: the driver on one thread, and on another the Scribe, who reads
// the heap by reflection while the first stands at a breakpoint.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.Method;
import java.util.*;
import java.util.concurrent.*;

class Watched {
  /** The recorder puts here the objects that it finds in variables. */
  static final Object[] TRAY = new Object[1 << 16];
  static final PrintStream REPLIES = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
  /** The recorder reads these two. The entry's class comes first. */
  static Thread thread;
  static Class<?>[] classes;

  final Printed printed = new Printed();
  final Driver driver = new Driver(printed);
  Scribe scribe;

  static class Printed extends ByteArrayOutputStream {
    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
      if (size() < 4 * Most.PRINTED) super.write(bytes, from, length);
    }

    synchronized String take() {
      String text = toString(UTF_8);
      reset();
      return text;
    }
  }

  /** The recorder has a breakpoint here. */
  static void finished() {}

  static void reply(String text) {
    REPLIES.print(Driver.MARK + text + "\n");
  }

  /** The recorder has compiled the solution. The words are the entry, then each class and its bytes. */
  void receive(String[] words) throws Exception {
    for (int at = 3; at < words.length; at += 2) {
      driver.classes.computeIfAbsent(words[at], any -> new ByteArrayOutputStream()).write(Base64.getDecoder().decode(words[at + 1]));
    }
    for (Method it : driver.newLoader().loadClass(words[1]).getDeclaredMethods()) {
      if (idOf(it).equals(words[2])) driver.found = it;
    }
  }

  static String idOf(Method method) {
    return method.toString().replace(' ', '/');
  }

  void prepare() throws Exception {
    Method entry = driver.entry;
    List<Class<?>> all = new ArrayList<>();
    for (String name : driver.classes.keySet()) all.add(entry.getDeclaringClass().getClassLoader().loadClass(name));
    // This links a class, so that it can take breakpoints, and does not initialise it.
    for (Class<?> type : all) type.getDeclaredMethods();
    all.sort(Comparator.comparing(type -> type != entry.getDeclaringClass()));
    classes = all.toArray(new Class<?>[0]);
    scribe = new Scribe(all, printed);
  }

  void serve(BufferedReader requests, Executor worker) throws Exception {
    for (String request; (request = requests.readLine()) != null; ) {
      String[] words = request.split(" ", -1);
      if (words[0].equals("note")) reply(scribe.take(words) ? "" : "full");
      else if (List.of("load", "call").contains(words[0])) worker.execute(() -> answer(words));
      else {
        if (words[0].equals("classes")) receive(words);
        else prepare();
        reply("");
      }
    }
  }

  void answer(String[] words) {
    Map<String, Object> outcome = Driver.guard(() -> driver.answer(words));
    finished();
    reply(Driver.json(outcome));
  }

  public static void main(String[] args) {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    // The driver takes System.err for the solution.
    PrintStream errors = System.err;
    try {
      new Watched().serve(requests, Executors.newSingleThreadExecutor(work ->
          thread = new Thread(null, work, "solution", Long.parseLong(args[0]))));
    } catch (Throwable error) {
      error.printStackTrace(errors);
    }
    Runtime.getRuntime().halt(0);
  }
}
