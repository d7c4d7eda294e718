// The VM that runs the solution, as the recorder reaches it: by a pipe, and by the debug interface.

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import java.io.*;
import java.net.URLEncoder;
import java.util.*;

class Link {
  static final String LOOPBACK = "127.0.0.1";
  static final int LONGEST_NOTE = 1000;

  final Process process;
  final VirtualMachine vm;
  final BufferedReader replies;
  final PrintStream requests;
  final StringBuilder told = new StringBuilder("note");
  final Map<Value, String> words = new HashMap<>();
  final List<Value> toHand = new ArrayList<>();
  final ReferenceType watched;
  final ArrayReference tray;
  int handed;
  /** What has been told must be written down before the solution goes on. */
  boolean isUrgent;
  /** The events have met their limit in bytes. */
  boolean isFull;

  Link(Driver compiled, String stackBytes) throws Exception {
    // This end listens, so that the VM opens no port through which others could run code.
    ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
        .filter(it -> it.transport().name().equals("dt_socket")).findFirst().orElseThrow();
    Map<String, Connector.Argument> settings = connector.defaultArguments();
    settings.get("localAddress").setValue(LOOPBACK);
    settings.get("port").setValue("0");
    settings.get("timeout").setValue("30000");
    String port = connector.startListening(settings).replaceAll(".*:", "");
    process = new ProcessBuilder(System.getProperty("java.home") + "/bin/java",
        "-agentlib:jdwp=transport=dt_socket,suspend=n,address=" + LOOPBACK + ":" + port, "-XX:+UseSerialGC", "-Xmx2g",
        "--add-opens=java.base/java.util=ALL-UNNAMED", "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
        "-cp", ".", "Watched", stackBytes).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    vm = connector.accept(settings);
    connector.stopListening(settings);
    replies = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8));
    requests = new PrintStream(process.getOutputStream(), false, UTF_8);
    StringJoiner classes = new StringJoiner(" ").add("classes").add(compiled.found.getDeclaringClass().getName()).add(Watched.idOf(compiled.found));
    compiled.classes.forEach((name, bytes) -> classes.add(name).add(Base64.getEncoder().encodeToString(bytes.toByteArray())));
    ask(classes.toString());
    watched = vm.classesByName("Watched").get(0);
    tray = (ArrayReference) field("TRAY");
  }

  Value field(String name) {
    return watched.getValue(watched.fieldByName(name));
  }

  void send(String request) {
    requests.print(request + "\n");
    requests.flush();
  }

  String reply() throws IOException {
    for (String line; (line = replies.readLine()) != null; ) {
      if (line.contains(Driver.MARK)) return line.substring(line.indexOf(Driver.MARK) + Driver.MARK.length());
    }
    throw new EOFException();
  }

  String ask(String request) throws IOException {
    send(request);
    return reply();
  }

  /** Adds to the next note. Scribe.obey says what the orders mean. */
  void tell(String order) {
    told.append(' ').append(order);
  }

  /** A letter for the kind of value, and the rest. An object goes by its turn on the tray. */
  String wordFor(Value value) {
    if (value == null) return "N";
    if (value instanceof CharValue) return "C" + ((CharValue) value).intValue();
    if (value instanceof BooleanValue) return "Z" + value;
    if (value instanceof FloatValue || value instanceof DoubleValue) return "D" + value;
    if (value instanceof PrimitiveValue) return "J" + value;
    if (value instanceof StringReference) {
      return words.computeIfAbsent(value, text -> "S" + URLEncoder.encode(Heap.cut(((StringReference) text).value()), UTF_8));
    }
    // It may be a builder, whose text is about to change.
    isUrgent = true;
    return words.computeIfAbsent(value, object -> {
      toHand.add(object);
      return "L" + handed++;
    });
  }

  /** Sends the note if it cannot wait, and waits until it is written down. */
  void settle() throws Exception {
    if (!isUrgent && told.length() < LONGEST_NOTE) return;
    if (!toHand.isEmpty()) tray.setValues(0, toHand, 0, toHand.size());
    isFull |= ask(told.toString()).equals("full");
    told.setLength("note".length());
    toHand.clear();
    isUrgent = false;
  }
}
