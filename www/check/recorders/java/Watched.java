// The VM that runs the solution: the driver on one thread, and on another the Scribe, who reads
// the heap by reflection while the first stands at a breakpoint.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.*;
import java.util.concurrent.*;

class Watched {
  /** The recorder puts here the objects that it finds in variables. */
  static final Object[] TRAY = new Object[1 << 16];
  static final PrintStream REPLIES = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
  /** The recorder reads these two. */
  static Thread thread;
  static Class<?>[] classes;

  final Printed printed = new Printed();
  final Driver driver = new Driver(printed);
  String code;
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

  /** Gives the entry's class, its name with its signature, and the headers. */
  String prepare() throws Exception {
    Method entry = driver.entry;
    List<Class<?>> all = new ArrayList<>();
    for (String name : driver.classes.keySet()) all.add(entry.getDeclaringClass().getClassLoader().loadClass(name));
    // This links a class, so that it can take breakpoints, and does not initialise it.
    for (Class<?> type : all) type.getDeclaredMethods();
    all.sort(Comparator.comparing(type -> type != entry.getDeclaringClass()));
    classes = all.toArray(new Class<?>[0]);
    scribe = new Scribe(all, printed);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> scribe.take("note look end".split(" "))));
    String signature = MethodType.methodType(entry.getReturnType(), entry.getParameterTypes()).toMethodDescriptorString();
    return entry.getDeclaringClass().getName() + " " + entry.getName() + signature + " " + String.join(" ", Header.allIn(code));
  }

  void serve(BufferedReader requests, Executor worker) throws Exception {
    reply("started");
    for (String request; (request = requests.readLine()) != null; ) {
      String[] words = request.split(" ", -1);
      if (words[0].equals("open")) code = Driver.codeIn(words);
      if (words[0].equals("note")) reply(scribe.take(words) ? "" : "full");
      else if (words[0].equals("prepare")) reply(prepare());
      else worker.execute(() -> answer(words));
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
      reply("broken");
    }
    Runtime.getRuntime().halt(0);
  }
}
