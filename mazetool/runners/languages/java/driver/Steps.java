package mazetool;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The steps of a call, on one maze. */
class Steps {
    final Object[] made;
    private final Map<String, Object> order;
    private final Loader loader;
    private final List<?> given;
    private final Map<Integer, Field> set = new HashMap<>(); // by slot
    private final Map<Object, Object> objects = new HashMap<>(); // by slot
    private Object instance, ownGrid;

    /** There is no instance to call a method on. */
    static class Unmade extends Exception {
        Unmade(Throwable cause) {
            super(cause);
        }
    }

    Steps(Map<String, Object> order, Loader loader) {
        this.order = order;
        this.loader = loader;
        given = Json.list(order.get("values"));
        made = new Object[given.size()];
    }

    /** Keeps what the program passed to its own call, and gives the size of its grid. */
    List<Integer> adopt(Object owner, Object grid) {
        instance = owner;
        Object[] rows = grid instanceof Object[] ? (Object[]) grid : new Object[0];
        if (rows.length == 0 || rows[0] == null || !rows[0].getClass().isArray()) {
            return null;
        }
        ownGrid = grid;
        return List.of(rows.length, Array.getLength(rows[0]));
    }

    Object take() throws Exception {
        Object value = null;
        for (Object item : Json.list(order.get("steps"))) {
            Map<String, Object> step = Json.object(item);
            value = takeOne(step, (String) step.get("name"), Json.list(step.get("values")));
            for (Object index : Json.list(step.get("items"))) {
                value = Values.item(value, (Integer) index);
            }
        }
        for (Map.Entry<Integer, Field> each : set.entrySet()) { // it may have been replaced by a marked copy
            made[each.getKey()] = each.getValue().get(instance);
        }
        return value;
    }

    private Object takeOne(Map<String, Object> step, String name, List<?> slots) throws Exception {
        switch ((String) step.get("kind")) {
            case "new":
                return instance = construct(step);
            case "reuse":
                try {
                    return owner(step).isInstance(instance) ? instance : (instance = construct(step));
                } catch (Exception failure) {
                    throw new Unmade(failure);
                }
            case "make":
                try {
                    return objects.put(step.get("into"), construct(step));
                } catch (Exception failure) {
                    throw new Unmade(failure);
                }
            case "set":
                Field field = field(name);
                field.set(instance, value((Integer) slots.get(0), field.getGenericType()));
                return set.put((Integer) slots.get(0), field);
            case "field":
                return field(name).get(instance);
            default:
                Method method = method(step);
                return method.invoke(instance, arguments(method, step, 0));
        }
    }

    Object values() {
        return Values.exported(made, -1);
    }

    Method method(Map<String, Object> named) throws ClassNotFoundException {
        List<?> types = Json.list(named.get("types"));
        return Loader.overload(owner(named).getDeclaredMethods(), (String) named.get("name"), types.size(), types);
    }

    private Class<?> owner(Map<String, Object> named) throws ClassNotFoundException {
        return loader.loadClass((String) named.get("class"));
    }

    private Object construct(Map<String, Object> step) throws Exception {
        Class<?> type = owner(step);
        int outer = type.isMemberClass() && !Modifier.isStatic(type.getModifiers()) ? 1 : 0;
        int count = Json.list(step.get("values")).size() + outer;
        Constructor<?> constructor = Loader.overload(type.getDeclaredConstructors(), null, count, Json.list(step.get("types")));
        Object[] arguments = arguments(constructor, step, outer);
        if (outer == 1) {
            arguments[0] = construct(Json.object(step.get("outer")));
        }
        return constructor.newInstance(arguments);
    }

    private Object[] arguments(Executable executable, Map<String, Object> step, int first) throws Exception {
        Object[] arguments = new Object[executable.getParameterCount()];
        for (int n = first; n < arguments.length; n++) {
            Integer slot = (Integer) Json.list(step.get("values")).get(n - first);
            Class<?> type = executable.getParameterTypes()[n];
            boolean isGeneric = Iterable.class.isAssignableFrom(type);
            arguments[n] = slot == null ? Values.zero(type)
                    : value(slot, isGeneric ? executable.getParameters()[n].getParameterizedType() : type);
        }
        return arguments;
    }

    private Object value(int index, Type type) throws Exception {
        if (objects.containsKey(index)) {
            if (!Values.raw(type).isInstance(objects.get(index))) {
                throw new Unmade(new IllegalArgumentException("it takes a " + type.getTypeName()));
            }
            return objects.get(index);
        }
        if (!Values.raw(type).isInstance(made[index])) {
            made[index] = Values.declared(given.get(index), type);
            if (index == 0 && ownGrid != null && ownGrid.getClass() == made[0].getClass()) {
                takeThePlaceOfItsOwn();
            }
        }
        return made[index];
    }

    /** Fields may point at the array that main made, so that array takes on the maze if it can. */
    private void takeThePlaceOfItsOwn() throws Exception {
        int rows = Array.getLength(made[0]);
        if (Array.getLength(ownGrid) == rows) {
            System.arraycopy(made[0], 0, ownGrid, 0, rows);
            made[0] = ownGrid;
            return;
        }
        for (Field field : fields()) {
            if (field.getType() == ownGrid.getClass() && field.get(instance) == ownGrid) {
                field.set(instance, made[0]);
            }
        }
    }

    private Field field(String name) throws Exception {
        for (Field field : fields()) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        throw new Unmade(new NoSuchFieldException(name));
    }

    /** The instance's, and then the static ones of every class in the solver's file. */
    private List<Field> fields() throws ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (Class<?> type = instance == null ? null : instance.getClass(); type != null; type = type.getSuperclass()) {
            types.add(type);
        }
        for (Object name : Json.list(order.get("classes"))) {
            types.add(loader.loadClass((String) name));
        }
        List<Field> fields = new ArrayList<>();
        for (Class<?> type : types) {
            for (Field field : type.getDeclaredFields()) {
                if ((Modifier.isStatic(field.getModifiers()) || type.isInstance(instance)) && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }
}
