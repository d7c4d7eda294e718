// Compiles the recorder and runs it in the same VM, where the compiler is then warm for the solution.

import javax.tools.ToolProvider;

class Start {
  public static void main(String[] args) throws Exception {
    if (ModuleLayer.boot().findModule("jdk.jdi").isEmpty()) {
      System.out.println("\036chalkstep {\"reason\": \"no-tool\", \"detail\": \"jdk.jdi\"}");
      return;
    }
    // The usual way to join strings takes long to start.
    String options = "-encoding UTF-8 -proc:none -XDstringConcat=inline -cp . Recorder.java Watched.java";
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, options.split(" ")) != 0) return;
    ClassLoader.getSystemClassLoader().loadClass("Recorder").getMethod("main", String[].class).invoke(null, (Object) args);
  }
}
