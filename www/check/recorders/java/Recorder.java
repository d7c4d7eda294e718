// Records one call. The file `shot` has the driver's requests, of which the last is watched. The
// arguments are the milliseconds that the call may run on unwatched, and the bytes of its stack.

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jdi.VMDisconnectedException;
import java.io.*;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;

public class Recorder {
  static final int CALL_MS = @CALL_SECONDS@ * 1000;
  /** A call that only waits uses no CPU time, so it ends after this many limits on the clock. */
  static final int CLOCK_LIMITS = 4;

  Link link;
  String stop = "finished";

  long cpuMs() {
    return link.process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }

  /** What the work gives, or else an outcome that says why it gave nothing. */
  String within(long limitMs, Callable<String> work) throws Exception {
    FutureTask<String> task = new FutureTask<>(work);
    long began = System.currentTimeMillis(), cpuAtStart = cpuMs();
    new Thread(task).start();
    while (cpuMs() - cpuAtStart < limitMs && System.currentTimeMillis() - began < CLOCK_LIMITS * limitMs) {
      try {
        return task.get(100, TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillAtWork) {
        continue;
      } catch (ExecutionException error) {
        if (!(error.getCause() instanceof IOException || error.getCause() instanceof VMDisconnectedException)) throw error;
        return Driver.json(Driver.fields("kind", "exception", "hint", "ended"));
      }
    }
    return Driver.json(Driver.fields("kind", "time-out", "seconds", limitMs / 1000.0));
  }

  /** Gives the outcome. */
  String record(List<String> requests, long runOnMs, String stackBytes) throws Exception {
    String[] opening = requests.get(0).split(" ", -1);
    Driver driver = new Driver(OutputStream.nullOutputStream());
    Map<String, Object> opened = driver.answer(opening);
    if (!opened.get("kind").equals("ready")) return Driver.json(opened);
    link = new Link(driver, stackBytes);
    int last = requests.size() - 1;
    for (String request : requests.subList(1, last)) {
      String outcome = within(CALL_MS, () -> link.ask(request));
      if (!outcome.matches("\\{\"kind\": \"(ready|returned)\".*")) return outcome;
    }
    Stepper stepper = new Stepper(link, Driver.codeIn(opening), driver.found);
    link.send(requests.get(last));
    try {
      stop = stepper.follow();
      // At a limit the solution may be running, and what it is writing cannot be read.
      if (stop.equals("finished")) link.tell("look");
      link.isUrgent = true;
      link.settle();
      if (link.isFull) stop = "bytes";
      link.vm.dispose();
    } catch (IOException | VMDisconnectedException ended) {
      // The solution has ended the program, which the missing reply shows next.
    }
    return within(runOnMs, link::reply);
  }

  public static void main(String[] args) throws Exception {
    // Whoever started it holds its input open. The other VM ends with this one in the same way.
    Scanner input = new Scanner(System.in);
    new Thread(() -> {
      input.hasNextLine();
      Runtime.getRuntime().halt(1);
    }).start();
    try {
      Recorder recorder = new Recorder();
      String outcome = recorder.record(Files.readAllLines(Path.of("shot"), UTF_8), Long.parseLong(args[0]), args[1]);
      if (recorder.link != null) recorder.link.process.destroyForcibly().waitFor();
      System.out.println(Driver.MARK + "{\"stop\": \"" + recorder.stop + "\", \"outcome\": " + outcome + "}");
    } catch (Throwable error) {
      error.printStackTrace();
    }
    Runtime.getRuntime().halt(0);
  }
}
