// Chalkstep's tests for the lesson "@LESSON@". Put this file beside your Solution.java and run,
// with JDK 11 or later:
//
//     @COMMAND@
//
// It stops at the first case that goes wrong. Paste all that it prints into Chalkstep.

import java.io.*;
import java.lang.reflect.*;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import javax.tools.*;

public class Check {
  static final String LINK = "@LINK@";
  static final int SECONDS = @SECONDS@;
  static final int LONGEST_PRINTED = 2000;
  static final PrintStream OUT = System.out;
  static final Map<String, byte[]> CLASSES = new HashMap<>();
  static volatile int current;

  static class Case {
    final String expected;
    final int rows, cols, number;
    final int[] cells;

    Case(String recipe) {
      String[] words = recipe.split(" ");
      int[] numbers = Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray();
      int[] rest = Arrays.copyOfRange(numbers, 3, numbers.length);
      expected = words[0];
      rows = numbers[0];
      cols = numbers[1];
      number = numbers[2];
      cells = rest.length == rows * cols ? rest : draw(rest);
    }

    int[] draw(int[] rest) {
      long seed = rest[0];
      int low = rest[1], high = rest[2], scale = rest[3], period = rest[4], spread = rest[5];
      int[] drawn = new int[rows * cols];
      for (int at = 0; at < drawn.length; at++) {
        seed = seed * 48271 % 2147483647;
        int stripe = (at / cols + at % cols) % period;
        drawn[at] = Math.min(high, low + scale * (stripe + (int) (seed % spread)));
      }
      for (int i = 6; i < rest.length; i += 2) drawn[rest[i]] = rest[i + 1];
      return drawn;
    }

    Object[] arguments() {
      int[][] matrix = new int[rows][];
      String[] lines = new String[rows];
      for (int row = 0; row < rows; row++) {
        matrix[row] = Arrays.copyOfRange(cells, row * cols, (row + 1) * cols);
        lines[row] = new String(cells, row * cols, cols);
      }
      return new Object[] {@ARGUMENTS@};
    }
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

  static String brief(Object value) {
    String text = value.toString();
    return text.substring(0, Math.min(text.length(), 200));
  }

  static void say(String text) {
    for (String line : text.split("\\R")) OUT.println("# " + line);
  }

  static void stop(int status, String text) {
    say(text);
    OUT.flush();
    Runtime.getRuntime().halt(status);
  }

  static void compile() throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) stop(2, "This needs a JDK: there is no Java compiler here.");
    Path folder = Files.createTempDirectory("chalkstep");
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    for (String encoding : List.of("UTF-8", "MS949")) {
      errors.reset();
      String[] options = {"-encoding", encoding, "-d", folder.toString(), "Solution.java"};
      if (javac.run(null, errors, errors, options) == 0) break;
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toArray(Path[]::new)) {
        String name = folder.relativize(path).toString().replace(File.separatorChar, '.');
        if (Files.isRegularFile(path)) CLASSES.put(name, Files.readAllBytes(path));
        Files.delete(path);
      }
    }
    if (CLASSES.isEmpty()) stop(2, "Solution.java does not compile.\n" + errors);
  }

  /** A fresh copy of the solution, with no static field left from earlier calls. */
  static Method load() throws ClassNotFoundException {
    ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = CLASSES.get(name + ".class");
        if (code == null) throw new ClassNotFoundException(name);
        return defineClass(name, code, 0, code.length);
      }
    };
    Object[] sample = new Case(CASES[0]).arguments();
    Class<?>[] types = Arrays.stream(sample)
        .map(value -> value instanceof Integer ? int.class : value.getClass())
        .toArray(Class<?>[]::new);
    for (String file : CLASSES.keySet()) {
      if (!("." + file).endsWith(".Solution.class")) continue;
      String name = file.substring(0, file.lastIndexOf('.'));
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        if (!method.getName().equals("solution")) continue;
        if (Arrays.equals(method.getParameterTypes(), types)) return method;
      }
    }
    stop(2, "Solution.java needs a class Solution with the judge's method solution.");
    return null;
  }

  static String describe(Throwable error) {
    while (error.getCause() != null && !(error instanceof RuntimeException)) error = error.getCause();
    String place = Arrays.stream(error.getStackTrace())
        .filter(frame -> "Solution.java".equals(frame.getFileName()))
        .findFirst().map(frame -> " at line " + frame.getLineNumber()).orElse("");
    String kind = error instanceof StackOverflowError ? "Stack overflow" : "Exception";
    return kind + place + ": " + brief(error);
  }

  /** What goes wrong on this case, or null. */
  static String troubleWith(Method solution, Case given) throws InterruptedException {
    FutureTask<String> call = new FutureTask<>(() -> {
      Constructor<?> constructor = solution.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      solution.setAccessible(true);
      return show(solution.invoke(constructor.newInstance(), given.arguments()));
    });
    new Thread(call).start();
    try {
      String answer = call.get(SECONDS, TimeUnit.SECONDS);
      if (answer.equals(given.expected)) return null;
      return "Wrong answer: expected " + given.expected + ", got " + brief(answer) + ".";
    } catch (TimeoutException late) {
      return "Time-out: no answer after " + SECONDS + " seconds.";
    } catch (ExecutionException error) {
      return describe(error);
    }
  }

  static void fail(String trouble) {
    say("Case " + (current + 1) + " of " + CASES.length + " fails.\n" + trouble);
    Case given = new Case(CASES[current]);
    String text = showAll(given.arguments()) + ", " + given.expected;
    if (text.length() > LONGEST_PRINTED) {
      try {
        Files.writeString(Path.of("failing-case.txt"), text + "\n");
      } catch (IOException error) {
        stop(1, "The case is too long to print, and cannot be saved: " + error);
      }
      stop(1, "The case is too long to print, so it is in failing-case.txt. Open that file at\n" + LINK);
    }
    say("The arguments and the expected answer, then a link that plays them:");
    OUT.println(text);
    stop(1, LINK + "?input=" + URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20"));
  }

  public static void main(String[] args) throws Exception {
    compile();
    Method solution = load();
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
    System.setOut(nowhere);
    System.setErr(nowhere);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> fail("Stopped before it gave an answer.")));
    for (; current < CASES.length; current++) {
      Case given = new Case(CASES[current]);
      String trouble = troubleWith(solution, given);
      if (trouble == null) {
        if (current % 50 == 49) say((current + 1) + " of " + CASES.length + "...");
        continue;
      }
      if (current > 0 && !trouble.startsWith("Time-out") && troubleWith(load(), given) == null) {
        trouble += "\nLeft-over state: it is right on a first call. Reset your static fields.";
      }
      fail(trouble);
    }
    stop(0, "All " + CASES.length + " cases pass. That is evidence, not proof.");
  }

  // The expected answer, rows, columns and one more number; then the cells, or a seed to draw them.
  static final String[] CASES = {
@CASES@
  };
}
