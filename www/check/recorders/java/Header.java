// A method or lambda that the source declares. What the compiler adds has none, and makes no frame.

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.util.*;

class Header {
  static final String LAMBDA = "lambda";

  String name;
  long line, lastLine;
  final List<String> parameters = new ArrayList<>();

  /** Outer ones come first. */
  static List<Header> allIn(String code) throws IOException {
    JavacTask task = Driver.parserOf(code);
    CompilationUnitTree file = task.parse().iterator().next();
    SourcePositions places = Trees.instance(task).getSourcePositions();
    List<Header> headers = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      void add(Object name, Tree start, Tree whole, List<? extends VariableTree> parameters) {
        Header header = new Header();
        header.name = name.toString();
        header.line = file.getLineMap().getLineNumber(places.getStartPosition(file, start));
        header.lastLine = file.getLineMap().getLineNumber(places.getEndPosition(file, whole));
        for (VariableTree it : parameters) header.parameters.add(it.getName().toString());
        headers.add(header);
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
