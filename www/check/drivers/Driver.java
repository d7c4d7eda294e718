// The Java driver: compiles a solution, finds its entry, and calls it. It runs under the command,
// in the test program and in the recorder, on JDK 11 or later.

import static java.nio.charset.StandardCharsets.*;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import javax.tools.*;

class Driver {
  static final int LONGEST_TEXT = 200;
  static final String LOADER = "solution";
  /** Begins a reply, among whatever the solution prints. */
  static final String MARK = "\036chalkstep ";

  final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
  final PrintStream out;
  Method found, entry;

  /** An Error, so that a solution's own `catch` lets it through. */
  static class ReadsInput extends Error {}

  Driver(OutputStream printed) {
    out = new PrintStream(printed, true, UTF_8) {
      // A solution may close what it writes to, and the next call needs it again.
      @Override
      public void close() {
        flush();
      }
    };
    System.setIn(new InputStream() {
      @Override
      public int read() {
        throw new ReadsInput();
      }
    });
  }

  /** The judge's arguments, from rows, columns, one more number, and the cells. */
  static Object[] arguments(int[] table) {
    int rows = table[0], cols = table[1], number = table[2];
    int[][] matrix = new int[rows][];
    String[] lines = new String[rows];
    for (int row = 0; row < rows; row++) {
      matrix[row] = Arrays.copyOfRange(table, 3 + row * cols, 3 + (row + 1) * cols);
      lines[row] = new String(matrix[row], 0, cols);
    }
    return new Object[] {@ARGUMENTS@};
  }

  /** Takes names and values in turn, and leaves out those with no value. */
  static Map<String, Object> fields(Object... pairs) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int at = 0; at < pairs.length; at += 2) {
      if (pairs[at + 1] != null) fields.put((String) pairs[at], pairs[at + 1]);
    }
    return fields;
  }

  static String json(Object value) {
    if (value instanceof Map) {
      return ((Map<?, ?>) value).entrySet().stream()
          .map(field -> json(field.getKey()) + ": " + json(field.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    if (value instanceof List) {
      return ((List<?>) value).stream().map(Driver::json).collect(Collectors.joining(", ", "[", "]"));
    }
    return value instanceof String ? quoted((String) value, '~') : value.toString();
  }

  /** A JSON string in which characters past `last` are escaped. */
  static String quoted(String text, int last) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      if (c < ' ' || c > last) quoted.append(c == '\n' ? "\\n" : String.format("\\u%04x", (int) c));
      else quoted.append(c == '"' || c == '\\' ? "\\" + c : c);
    }
    return quoted + "\"";
  }

  static String brief(Object value) {
    String text = String.valueOf(value);
    return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
  }

  static List<JavaFileObject> sourceOf(String code) {
    return List.of(new SimpleJavaFileObject(URI.create("Solution.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean lenient) {
        return code;
      }

      @Override
      public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
      }
    });
  }

  static JavacTask parserOf(String code) {
    return (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, any -> {}, null, null, sourceOf(code));
  }

  /** The code with its JUnit tests turned into spaces, since there is no JUnit here. */
  static String withoutTests(String code) throws IOException {
    if (!code.contains("org.junit")) return code;
    JavacTask task = parserOf(code);
    CompilationUnitTree file = task.parse().iterator().next();
    SourcePositions places = Trees.instance(task).getSourcePositions();
    char[] kept = code.toCharArray();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void nothing) {
        String test = "(?s).*@(\\w*Test|Before|After|DisplayName).*";
        boolean isTest = tree instanceof ImportTree && tree.toString().matches("(?s).* org.(junit|assertj|hamcrest).*")
            || tree instanceof MethodTree && ((MethodTree) tree).getModifiers().toString().matches(test)
            || tree instanceof AnnotationTree && tree.toString().matches(test);
        if (!isTest) return super.scan(tree, nothing);
        for (int at = (int) places.getStartPosition(file, tree); at < places.getEndPosition(file, tree); at++) {
          if (kept[at] != '\n') kept[at] = ' ';
        }
        return null;
      }
    }.scan(file, null);
    return new String(kept);
  }

  /** The compiler's first error, if any. */
  Optional<Diagnostic<? extends JavaFileObject>> compile(String code) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    JavaFileManager files = new ForwardingJavaFileManager<>(javac.getStandardFileManager(null, null, null)) {
      @Override
      public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject near) {
        return new SimpleJavaFileObject(URI.create("Solution.class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return classes.computeIfAbsent(name, any -> new ByteArrayOutputStream());
          }
        };
      }
    };
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    // The judge sees none of the files that lie beside this one.
    List<String> options = List.of("-proc:none", "-g", "-classpath", "chalkstep-nothing");
    javac.getTask(new StringWriter(), files, said, options, null, sourceOf(code)).call();
    return said.getDiagnostics().stream().filter(it -> it.getKind() == Diagnostic.Kind.ERROR).findFirst();
  }

  /** A new copy of the classes, with no static field left from earlier calls. */
  ClassLoader newLoader() {
    return new ClassLoader(LOADER, ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
        byte[] code = classes.get(name).toByteArray();
        return defineClass(name, code, 0, code.length);
      }
    };
  }

  static String pathOf(Method method) {
    String owner = method.getDeclaringClass().getName();
    return owner.substring(owner.lastIndexOf('.') + 1).replace('$', '.') + "." + method.getName();
  }

  Map<String, Object> open(String code, String wanted) throws Exception {
    var error = compile(withoutTests(code)).orElse(null);
    if (error != null) {
      Long line = error.getLineNumber() > 0 ? error.getLineNumber() : null;
      return fields("kind", "syntax-error", "message", brief(error.getMessage(Locale.ROOT)), "line", line);
    }
    Object[] judges = Arrays.stream(arguments(new int[] {1, 1, 1, 1}))
        .map(value -> value instanceof Integer ? int.class : value.getClass()).toArray();
    Set<Class<?>> answers = Set.of(int.class, long.class, Integer.class, Long.class, String.class);
    List<Method> left = new ArrayList<>();
    ClassLoader loader = newLoader();
    for (String name : classes.keySet()) {
      for (Method it : loader.loadClass(name).getDeclaredMethods()) {
        boolean fits = Arrays.equals(it.getParameterTypes(), judges) && answers.contains(it.getReturnType());
        boolean isWanted = List.of("", it.getName(), pathOf(it)).contains(wanted);
        if (fits && isWanted && !it.isSynthetic() && !Modifier.isAbstract(it.getModifiers())) left.add(it);
      }
    }
    if (left.stream().anyMatch(it -> it.getName().equals("solution"))) {
      left.removeIf(it -> !it.getName().equals("solution"));
    }
    // Beside a method that others can call, a private one is its helper.
    if (left.stream().anyMatch(it -> !isPrivate(it))) left.removeIf(Driver::isPrivate);
    if (left.isEmpty()) return fields("kind", "no-solution");
    found = left.get(0);
    List<String> entries = left.stream().map(Driver::pathOf).sorted().collect(Collectors.toList());
    return left.size() > 1 ? fields("kind", "several-solutions", "entries", entries) : fields("kind", "ready");
  }

  static boolean isPrivate(Method method) {
    return Modifier.isPrivate(method.getModifiers());
  }

  Map<String, Object> load(boolean muted) {
    System.setOut(muted ? new PrintStream(OutputStream.nullOutputStream()) : out);
    System.setErr(System.out);
    return guard(() -> {
      Class<?> owner = Class.forName(found.getDeclaringClass().getName(), true, newLoader());
      entry = owner.getDeclaredMethod(found.getName(), found.getParameterTypes());
      entry.setAccessible(true);
      return fields("kind", "ready");
    });
  }

  static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> make = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    make.setAccessible(true);
    return isInner ? make.newInstance(instanceOf(outer)) : make.newInstance();
  }

  Map<String, Object> call(int[] table) {
    return guard(() -> {
      boolean isStatic = Modifier.isStatic(entry.getModifiers());
      Object value = entry.invoke(isStatic ? null : instanceOf(entry.getDeclaringClass()), arguments(table));
      String type = value == null ? "null" : value instanceof String ? "string" : "number";
      return fields("kind", "returned", "type", type, "text", brief(value));
    });
  }

  static Map<String, Object> guard(Callable<Map<String, Object>> work) {
    try {
      return work.call();
    } catch (Throwable error) {
      while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
        error = error.getCause();
      }
      Integer line = Arrays.stream(error.getStackTrace())
          .filter(frame -> LOADER.equals(frame.getClassLoaderName()))
          .findFirst().map(StackTraceElement::getLineNumber).orElse(null);
      if (error instanceof ReadsInput) return fields("kind", "reads-input", "line", line);
      String kind = error instanceof StackOverflowError ? "stack-overflow" : "exception";
      return fields("kind", kind, "message", brief(error), "line", line);
    }
  }

  static int[] numbersIn(String[] words) {
    return Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray();
  }

  static String codeIn(String[] words) {
    return new String(Base64.getDecoder().decode(words[1]), UTF_8);
  }

  Map<String, Object> answer(String[] words) throws Exception {
    if (words[0].equals("load")) return load(words[2].equals("1"));
    if (words[0].equals("call")) return call(numbersIn(words));
    return open(codeIn(words), words[2]);
  }

  /** Answers the requests on standard input, and ends with it, even in an endless loop. */
  public static void main(String[] args) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    Driver driver = new Driver(new FileOutputStream(FileDescriptor.out));
    ExecutorService worker = Executors.newSingleThreadExecutor();
    requests.lines().forEach(request -> worker.execute(() ->
        replies.print(MARK + json(guard(() -> driver.answer(request.split(" ", -1)))) + "\n")));
    Runtime.getRuntime().halt(0);
  }
}
