// Chalkstep's tests for the lesson "@LESSON@". Put this file beside your solution and run:
//
//     @COMMAND@
//
// Add your file's name if the folder holds others, and then the method's if two could be the one.
// It stops at the first case that goes wrong, and writes @REPORT_FILE@ for the page to open.
// Then it records that case, on a second Java VM, so that the page can play it line by line.

@IMPORTS@
import java.lang.management.ManagementFactory;
import java.net.URLEncoder;
import java.nio.file.*;
import java.util.regex.*;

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
  static final Path DRAFT = Path.of("@REPORT_FILE@.part");
  static byte[] source;
  static String code, wanted;
  static volatile Path scratch;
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

  @SuppressWarnings("deprecation") // JDK 11 has only getId.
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

  static int secondsAllowed() {
    return current < @FIRST_LARGEST@ ? @SMALL_SECONDS@ : @LARGEST_SECONDS@;
  }

  static Map<String, Object> attempt(boolean isFresh) throws Exception {
    Map<String, Object> loaded = isFresh ? timed(() -> DRIVER.load(false), @LARGEST_SECONDS@) : null;
    if (isFresh && !loaded.get("kind").equals("ready")) return loaded;
    int[] table = tableOf(CASES[current]);
    return timed(() -> DRIVER.call(table), secondsAllowed());
  }

  /** The code's bytes go in as they are, for the page to decode. */
  static String codeField() {
    return "\"code\": " + Driver.quoted(new String(source, ISO_8859_1), 0xff);
  }

  static void write(Path file, String result, String more) throws IOException {
    Files.writeString(file, "{" + @REPORT_HEAD@ + ", \"result\": {" + result + "}, " + codeField() + more + "}\n", ISO_8859_1);
  }

  static boolean report(String result) {
    try {
      write(Path.of("@REPORT_FILE@"), result, "");
      say("Open @REPORT_FILE@ in Chalkstep to see this beside your code: " + LINK + "?mode=check");
      return true;
    } catch (IOException error) {
      say("@REPORT_FILE@ cannot be written: " + error);
      return false;
    }
  }

  static void finish(int status, String result) {
    report(result);
    Runtime.getRuntime().halt(status);
  }

  static String unrecorded(String reason, String detail) {
    return "\"unrecorded\": " + Driver.json(Driver.fields("reason", reason, "detail", detail));
  }

  /** The report's last field. The cases from `first` on are called, and the failing one is watched. */
  static String recorded(Map<String, Object> outcome, String input, int first) throws Exception {
    if (ModuleLayer.boot().findModule("jdk.jdi").isEmpty()) return unrecorded("no-tool", "jdk.jdi");
    say("Recording this case...");
    Path folder = scratch = Files.createTempDirectory("chalkstep-");
    for (String[] file : RecorderSource.FILES) Files.writeString(folder.resolve(file[0]), file[1]);
    List<String> requests = new ArrayList<>(List.of("open " + Base64.getEncoder().encodeToString(code.getBytes(UTF_8)) + " " + wanted, "load 0 0"));
    for (int at = first; at <= current; at++) {
      requests.add(Arrays.stream(tableOf(CASES[at])).mapToObj(String::valueOf).collect(Collectors.joining(" ", "call ", "")));
    }
    Files.write(folder.resolve("shot"), requests);
    String kind = (String) outcome.get("kind");
    List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", @RECORDER_ARGS@));
    // A time-out is known already, and need not be waited for again.
    command.add(String.valueOf(1000 * (kind.equals("time-out") ? 1 : secondsAllowed())));
    command.add(kind.equals("stack-overflow") ? "0" : "@STACK_BYTES@");
    File log = folder.resolve("log").toFile();
    Process recorder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).redirectOutput(log).start();
    if (!recorder.waitFor(@STUCK_SECONDS@, TimeUnit.SECONDS)) recorder.destroyForcibly().waitFor();
    String said = Files.readString(log.toPath(), ISO_8859_1);
    Matcher reply = Pattern.compile("\\{\"stop\": (\"\\w+\"), \"outcome\": (.*)\\}").matcher(said);
    if (!reply.find()) return unrecorded("unsupported", Driver.brief(said.trim()));
    // A message may hold an address, and a recursion may overflow on any of its lines.
    String plain = Driver.json(kind.equals("returned") ? outcome : Driver.fields("kind", kind));
    if (!reply.group(2).startsWith(plain.substring(0, plain.length() - 1))) return unrecorded("changed", null);
    Path file = folder.resolve("events");
    String events = Files.exists(file) ? Files.readString(file) : "";
    return "\"recording\": {" + @RECORDING_HEAD@ + ", " + codeField() + ", \"input\": " + Driver.json(input)
        + ", \"outcome\": " + (kind.equals("time-out") ? Driver.json(outcome) : reply.group(2))
        + ", \"events\": [\n" + events.substring(0, events.lastIndexOf('\n') + 1) + "[\"end\"," + reply.group(1) + "]]}";
  }

  static void addRecording(String result, Callable<String> record) {
    String field;
    try {
      field = record.call();
    } catch (Throwable error) {
      field = unrecorded("unsupported", Driver.brief(error));
    }
    try {
      // The report that is there stays whole until this one is.
      write(DRAFT, result, ", " + field);
      Files.move(DRAFT, Path.of("@REPORT_FILE@"), StandardCopyOption.REPLACE_EXISTING);
      say(field.startsWith("\"recording") ? "Open @REPORT_FILE@ in Chalkstep to watch your code run on this case, line by line."
          : "This case could not be recorded. The verdict stands.");
    } catch (Throwable error) {
      say("The recording cannot be written: " + error);
    }
    removeScratch();
  }

  static void removeScratch() {
    DRAFT.toFile().delete();
    if (scratch == null) return;
    for (File file : Objects.requireNonNullElse(scratch.toFile().listFiles(), new File[0])) file.delete();
    scratch.toFile().delete();
  }

  /** `first` is the first of the cases that have to be called to get this outcome. */
  static synchronized void fail(Map<String, Object> outcome, String printed, boolean isLeftOver, int first) {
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
    if (report(result)) addRecording(result, () -> recorded(outcome, text, first));
    Runtime.getRuntime().halt(1);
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
    code = new String(source, UTF_8).replace("\ufeff", "");
    wanted = args.length > 1 ? args[1] : "";
    Map<String, Object> opened = DRIVER.open(code, wanted);
    if (!opened.get("kind").equals("ready")) {
      opened.computeIfPresent("message", (name, message) ->
          message.toString().contains("\\ufffd") ? "the file is not in UTF-8; save it as UTF-8" : message);
      say(troubleIn(opened));
      finish(2, "\"verdict\": \"unusable\", \"outcome\": " + Driver.json(opened));
    }
    Runnable ended = () -> fail(Driver.fields("kind", "exception", "hint", "ended"), PRINTED.toString(UTF_8), false, current);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      // The hook also runs on Ctrl+C, when the solution is not to blame.
      boolean hasExited = Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream)
          .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit"));
      if (hasExited) ended.run();
      removeScratch();
    }));
    for (; current < CASES.length; current++) {
      boolean isFresh = current == 0 || @REPEATS_CALLS@ == 0;
      Map<String, Object> outcome = attempt(isFresh);
      if (!answerIn(outcome).equals(expected())) {
        String printed = PRINTED.toString(UTF_8);
        boolean mayBeLeftOver = !isFresh && !outcome.get("kind").equals("time-out");
        Map<String, Object> afresh = mayBeLeftOver ? attempt(true) : outcome;
        fail(outcome, printed, answerIn(afresh).equals(expected()), afresh.equals(outcome) ? current : 0);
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
/** Each file's name and text. They are compiled only to record, so a verdict needs no debugger. */
class RecorderSource {
  static final String[][] FILES = {
@RECORDER@
  };
}
