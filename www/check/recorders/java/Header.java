// A method or lambda that the source declares. What the compiler adds has none, and makes no frame.

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.util.*;
import javax.tools.ToolProvider;

class Header {
  static final String LAMBDA = "lambda";

  final String name;
  final int line, lastLine;
  final List<String> parameters;

  /** From one of the texts that `allIn` gives. */
  Header(String text) {
    List<String> words = List.of(text.split(","));
    name = words.get(0);
    line = Integer.parseInt(words.get(1));
    lastLine = Integer.parseInt(words.get(2));
    parameters = words.subList(3, words.size());
  }

  /** Outer ones come first. */
  static List<String> allIn(String code) throws IOException {
    JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, any -> {}, null, null, Driver.sourceOf(code));
    CompilationUnitTree file = task.parse().iterator().next();
    SourcePositions places = Trees.instance(task).getSourcePositions();
    List<String> headers = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      void add(Object name, Tree start, Tree whole, List<? extends VariableTree> parameters) {
        LineMap lines = file.getLineMap();
        StringJoiner words = new StringJoiner(",").add(name.toString());
        words.add(String.valueOf(lines.getLineNumber(places.getStartPosition(file, start))));
        words.add(String.valueOf(lines.getLineNumber(places.getEndPosition(file, whole))));
        for (VariableTree it : parameters) words.add(it.getName());
        headers.add(words.toString());
      }

      @Override
      public Void visitMethod(MethodTree it, Void nothing) {
        // Annotations may stand on the lines above.
        add(it.getName(), it.getReturnType() == null ? it : it.getReturnType(), it, it.getParameters());
        return super.visitMethod(it, nothing);
      }

      @Override
      public Void visitLambdaExpression(LambdaExpressionTree it, Void nothing) {
        add(LAMBDA, it, it, it.getParameters());
        return super.visitLambdaExpression(it, nothing);
      }
    }.scan(file, null);
    return headers;
  }
}
