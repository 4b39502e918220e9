package mazetool;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Lists the calls that a learner's recursion makes. */
class Recorder {
    static final int MOST_CALLS = 50_000;

    final List<Object> calls = new ArrayList<>();
    private final Map<String, Object> order;
    private final Steps steps;
    private final Map<Object, Method> methods = new IdentityHashMap<>();
    private boolean isOwnCall; // the call that `take` makes must get through
    private int depth;
    private int position = -1; // of the row, among a call's numbers

    Recorder(Map<String, Object> order, Steps steps) {
        this.order = order;
        this.steps = steps;
    }

    boolean wants(Map<String, Object> method) {
        boolean wants = !isOwnCall && calls.size() < MOST_CALLS && method.get("recorded").equals(true);
        isOwnCall = false;
        return wants;
    }

    Object take(Map<String, Object> method, Object owner, Object[] arguments) throws Throwable {
        if (!methods.containsKey(method)) {
            methods.put(method, steps.method(method));
        }
        List<Integer> cell = cellIn(arguments);
        Object[] call = cell == null ? null : new Object[] {cell.get(0), cell.get(1), depth++, mark(cell), null, null};
        if (call != null) {
            calls.add(Arrays.asList(call));
        }
        try {
            isOwnCall = true;
            Object returned = methods.get(method).invoke(owner, arguments);
            if (call != null) {
                call[4] = mark(cell);
                call[5] = returned instanceof Boolean ? returned : null;
            }
            return returned;
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        } finally {
            depth -= call == null ? 0 : 1;
        }
    }

    /** The two numbers that stand where the first call had the start. */
    private List<Integer> cellIn(Object[] arguments) {
        List<Integer> numbers = new ArrayList<>();
        for (Object argument : arguments) {
            if (argument instanceof Integer) {
                numbers.add((Integer) argument);
            }
        }
        if (position < 0) {
            position = Collections.indexOfSubList(numbers, Json.list(order.get("start")));
        }
        return position < 0 || position + 2 > numbers.size() ? null : numbers.subList(position, position + 2);
    }

    private Object mark(List<Integer> cell) {
        try {
            return Values.exported(Array.get(Array.get(steps.made[0], cell.get(0)), cell.get(1)), 0);
        } catch (RuntimeException outside) {
            return null;
        }
    }
}
