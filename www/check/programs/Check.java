// Chalkstep's tests for the lesson "@LESSON@". Put this file beside your solution and run:
//
//     @COMMAND@
//
// Add your file's name if the folder holds others, and then the method's if two could be the one.
// It stops at the first case that goes wrong, and writes @REPORT_FILE@ for the page to open.

@IMPORTS@
import java.lang.management.ManagementFactory;
import java.net.URLEncoder;
import java.nio.file.*;

public class Check {
  static final String LINK = "@LINK@";
  static final Map<String, String> TITLES = Map.of(
      "exception", "Exception", "stack-overflow", "Stack overflow",
      "syntax-error", "Compile error", "reads-input", "Reads standard input");
  static final PrintStream TERMINAL = System.out;
  static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream() {
    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
      if (size() < 4 * @LONGEST_PRINTED@) super.write(bytes, from, length);
    }
  };
  static final Driver DRIVER = new Driver(PRINTED);
  static byte[] source;
  static volatile int current;
  static double slowest;

  static int[] tableOf(String recipe) {
    List<Integer> numbers = new ArrayList<>();
    for (int word : Driver.numbersIn(recipe.split(" "))) {
      if (word >= 0) numbers.add(word);
      for (; word < 0; word++) numbers.add(2 * numbers.get(numbers.size() - 2) - numbers.get(numbers.size() - 4));
    }
    int[] given = numbers.stream().mapToInt(it -> it).toArray();
    int cols = given[1], size = given[0] * cols;
    int[] table = Arrays.copyOf(given, 3 + size);
    if (given.length == table.length) return table;
    long seed = given[3];
    int low = given[4], high = given[5], scale = given[6], period = given[7], spread = given[8];
    for (int at = 0; at < size; at++) {
      seed = seed * 48271 % 2147483647;
      table[3 + at] = Math.min(high, low + scale * ((at / cols + at % cols) % period + (int) (seed % spread)));
    }
    for (int at = 9; at < given.length; at += 2) table[3 + given[at]] = given[at + 1];
    return table;
  }

  static String show(Object value) {
    if (value instanceof String) return "\"" + value + "\"";
    if (value instanceof int[]) return Arrays.toString((int[]) value);
    if (value instanceof Object[]) return "[" + showAll((Object[]) value) + "]";
    return String.valueOf(value);
  }

  static String showAll(Object[] values) {
    return Arrays.stream(values).map(Check::show).collect(Collectors.joining(", "));
  }

  static String answerIn(Map<String, Object> outcome) {
    return "string".equals(outcome.get("type")) ? show(outcome.get("text")) : String.valueOf(outcome.get("text"));
  }

  static String expected() {
    return CASES[current].substring(0, CASES[current].indexOf(' '));
  }

  static void say(String text) {
    text.lines().forEach(line -> TERMINAL.println("# " + line.replaceAll("\\p{Cc}", " ")));
  }

  static String troubleIn(Map<String, Object> outcome) {
    String kind = (String) outcome.get("kind");
    if (kind.equals("returned")) return "Wrong answer: expected " + expected() + ", got " + answerIn(outcome) + ".";
    if (kind.equals("time-out")) return "Time-out: no answer after " + outcome.get("seconds") + " seconds.";
    if (kind.equals("no-solution")) return "No function takes the judge's arguments.";
    if (kind.equals("several-solutions")) {
      String entries = outcome.get("entries").toString().replaceAll("[\\[\\]]", "");
      return "Several functions fit: " + entries + ".\nName one after your file's name.";
    }
    if (outcome.containsKey("hint")) return "Stopped before it gave an answer.";
    String place = outcome.containsKey("line") ? " at line " + outcome.get("line") : "";
    return TITLES.get(kind) + place + (outcome.containsKey("message") ? ": " + outcome.get("message") : ".");
  }

  static Map<String, Object> timed(Callable<Map<String, Object>> work, int seconds) throws Exception {
    FutureTask<Map<String, Object>> task = new FutureTask<>(work);
    Thread thread = new Thread(task);
    PRINTED.reset();
    thread.start();
    for (int ticks = 0; thread.isAlive(); ticks++) {
      double used = ticks == 0 ? 0 : ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1e9;
      slowest = Math.max(slowest, used);
      if (used > seconds || ticks > 40 * seconds) return Driver.fields("kind", "time-out", "seconds", seconds);
      thread.join(100);
    }
    return task.get();
  }

  static Map<String, Object> attempt(boolean isFresh) throws Exception {
    Map<String, Object> loaded = isFresh ? timed(() -> DRIVER.load(false), @LARGEST_SECONDS@) : null;
    if (isFresh && !loaded.get("kind").equals("ready")) return loaded;
    int[] table = tableOf(CASES[current]);
    return timed(() -> DRIVER.call(table), current < @FIRST_LARGEST@ ? @SMALL_SECONDS@ : @LARGEST_SECONDS@);
  }

  static void finish(int status, String result) {
    // The code's bytes go in as they are, for the page to decode.
    String code = Driver.quoted(new String(source, ISO_8859_1), 0xff);
    String report = "{" + @REPORT_HEAD@ + ", \"result\": {" + result + "}, \"code\": " + code + "}\n";
    try {
      Files.writeString(Path.of("@REPORT_FILE@"), report, ISO_8859_1);
      say("Open @REPORT_FILE@ in Chalkstep to see this beside your code: " + LINK + "?mode=check");
    } catch (IOException error) {
      say("@REPORT_FILE@ cannot be written: " + error);
    }
    Runtime.getRuntime().halt(status);
  }

  static void fail(Map<String, Object> outcome, String printed, boolean isLeftOver) {
    String text = showAll(Driver.arguments(tableOf(CASES[current])));
    String result = "\"verdict\": \"failed\", \"outcome\": " + Driver.json(outcome)
        + ", \"input\": " + Driver.json(text) + ", \"expected\": " + expected()
        + ", \"printed\": " + Driver.json(printed.substring(0, Math.min(printed.length(), @LONGEST_PRINTED@)));
    say("Case " + (current + 1) + " of " + CASES.length + " fails.\n" + troubleIn(outcome));
    if (isLeftOver) {
      result += ", \"leftOver\": {}";
      say("Left-over state: it is right on a first call. Reset your static fields.");
    } else if (current >= @FIRST_LARGEST@ && Set.of("time-out", "stack-overflow").contains(outcome.get("kind"))) {
      result += ", \"mayFail\": true";
      say("It may fail on the judge, whose stack size and speed are not known.");
    }
    if (text.length() <= @LONGEST_PRINTED@) {
      say("The arguments, then a link that plays them:");
      TERMINAL.println(text);
      say(LINK + "?input=" + URLEncoder.encode(text, UTF_8).replace("+", "%20"));
    }
    finish(1, result);
  }

  static Path solutionFile(String[] args) {
    String[] others = new File(".").list((folder, name) -> name.endsWith(".java") && !name.equals("Check.java"));
    return Path.of(args.length > 0 ? args[0] : others.length == 1 ? others[0] : "Solution.java");
  }

  public static void main(String[] args) throws Exception {
    say("Chalkstep: @LESSON@");
    Path path = solutionFile(args);
    if (!Files.isRegularFile(path)) {
      say("The file " + path + " was not found. Put your solution's file name after the command.");
      System.exit(2);
    }
    source = Files.readAllBytes(path);
    String code = new String(source, UTF_8).replace("\ufeff", "");
    Map<String, Object> opened = DRIVER.open(code, args.length > 1 ? args[1] : "");
    if (!opened.get("kind").equals("ready")) {
      opened.computeIfPresent("message", (name, message) ->
          message.toString().contains("\\ufffd") ? "the file is not in UTF-8; save it as UTF-8" : message);
      say(troubleIn(opened));
      finish(2, "\"verdict\": \"unusable\", \"outcome\": " + Driver.json(opened));
    }
    Runnable ended = () -> fail(Driver.fields("kind", "exception", "hint", "ended"), PRINTED.toString(UTF_8), false);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      // The hook also runs on Ctrl+C, when the solution is not to blame.
      boolean hasExited = Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream)
          .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit"));
      if (hasExited) ended.run();
    }));
    for (; current < CASES.length; current++) {
      boolean isFresh = current == 0 || @REPEATS_CALLS@ == 0;
      Map<String, Object> outcome = attempt(isFresh);
      if (!answerIn(outcome).equals(expected())) {
        String printed = PRINTED.toString(UTF_8);
        boolean mayBeLeftOver = !isFresh && !outcome.get("kind").equals("time-out");
        fail(outcome, printed, mayBeLeftOver && answerIn(attempt(true)).equals(expected()));
      }
      if (current % 50 == 49) say((current + 1) + " of " + CASES.length + "...");
    }
    say("All " + CASES.length + " cases pass. That is evidence, not proof.");
    double seconds = Math.round(slowest * 10) / 10.0;
    if (seconds < @SLOW_SECONDS@) finish(0, @PASSED@);
    say("The slowest took " + seconds + " seconds of the judge's 10, so it may fail there.");
    finish(0, @PASSED@ + ", \"slowSeconds\": " + seconds);
  }

  // The expected answer, rows, columns and one more number; then the cells, or a seed to draw them.
  // -n stands for n numbers that each go on from the second and the fourth before.
  static final String[] CASES = {
@CASES@
  };
}

@DRIVER@
