// A local variable with its slot and scope, which the debug interface knows but has no way to tell.

import com.sun.jdi.*;
import java.util.*;

class Local {
  LocalVariable variable;
  int slot;
  long first, last;

  static List<Local> allIn(Method method) throws Exception {
    List<Local> locals = new ArrayList<>();
    for (LocalVariable variable : method.isStaticInitializer() ? List.<LocalVariable>of() : method.variables()) {
      Local local = new Local();
      local.variable = variable;
      local.slot = (int) hidden(variable, "slot");
      local.first = ((Location) hidden(variable, "scopeStart")).codeIndex();
      local.last = ((Location) hidden(variable, "scopeEnd")).codeIndex();
      if (!variable.name().matches("(this|val)\\$.*")) locals.add(local);
    }
    locals.sort(Comparator.comparing(it -> it.slot));
    return locals;
  }

  static Object hidden(Object object, String name) throws ReflectiveOperationException {
    java.lang.reflect.Field field = object.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(object);
  }

  static List<Local> visibleAt(long at, List<Local> locals) {
    List<Local> visible = new ArrayList<>(locals);
    visible.removeIf(it -> at < it.first || at > it.last);
    return visible;
  }
}
