package mazetool;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** JSON to the types that the learner declared, and what they return to JSON. */
class Values {
    private static final int DEEPEST = 4;

    static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType) {
            return raw(((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            return Array.newInstance(raw(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    static Object declared(Object value, Type type) throws Exception {
        Class<?> raw = raw(type);
        if (raw.isArray()) {
            List<?> items = items(value);
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int n = 0; n < items.size(); n++) {
                Array.set(array, n, declared(items.get(n), raw.getComponentType()));
            }
            return array;
        }
        if (Iterable.class.isAssignableFrom(raw)) {
            Type inner = type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[0] : Object.class;
            Collection<Object> collection = collection(raw);
            for (Object item : items(value)) {
                collection.add(declared(item, inner));
            }
            return collection;
        }
        return value instanceof Map ? cell(Json.object(value), raw) : single(value, raw);
    }

    private static List<?> items(Object value) {
        if (value instanceof String) {
            return List.of(((String) value).split(""));
        }
        return Json.list(value instanceof Map ? Json.object(value).get("cell") : value);
    }

    @SuppressWarnings("unchecked")
    private static Collection<Object> collection(Class<?> type) throws Exception {
        for (Collection<Object> usual : List.of(new ArrayList<>(), new LinkedHashSet<>(), new LinkedList<>())) {
            if (type.isInstance(usual)) {
                return usual;
            }
        }
        return (Collection<Object>) type.getConstructor().newInstance();
    }

    private static Object single(Object value, Class<?> type) {
        if (type == Object.class || (type == int.class && value instanceof Integer)) {
            return value;
        }
        StringBuilder joined = new StringBuilder();
        for (Object piece : value instanceof List ? Json.list(value) : List.of(value)) {
            joined.append(piece);
        }
        String text = joined.toString();
        switch (type.getSimpleName().toLowerCase(java.util.Locale.ROOT)) {
            case "string": return text;
            case "stringbuilder": return joined;
            case "char": case "character": return text.charAt(0);
            case "boolean": return !text.equals("0") && !text.equals("false");
            case "byte": return Byte.valueOf(text);
            case "short": return Short.valueOf(text);
            case "long": return Long.valueOf(text);
            case "float": return Float.valueOf(text);
            case "double": return Double.valueOf(text);
            default: return value instanceof Boolean ? (value.equals(true) ? 1 : 0) : Integer.valueOf(text);
        }
    }

    /** The learner's own type of two numbers, through a constructor or else its fields. */
    private static Object cell(Map<String, Object> cell, Class<?> type) throws Exception {
        List<?> pair = Json.list(cell.get("cell"));
        Map<String, Object> named = Json.object(cell.get("named"));
        Constructor<?> constructor = simplest(type, 2);
        int used = 0;
        if (constructor == null) {
            Object made = blank(type);
            for (Field field : fieldsOf(type)) {
                if (used < 2 && List.of(int.class, Integer.class, Object.class).contains(field.getType())) {
                    field.set(made, named.getOrDefault(field.getName(), pair.get(used++)));
                }
            }
            return made;
        }
        Object[] arguments = blanks(constructor);
        for (int n = 0; n < arguments.length && used < 2; n++) {
            if (constructor.getParameterTypes()[n] == int.class) {
                arguments[n] = named.getOrDefault(constructor.getParameters()[n].getName(), pair.get(used++));
            }
        }
        return constructor.newInstance(arguments);
    }

    /** The constructor with the fewest parameters, of those that take so many ints. */
    private static Constructor<?> simplest(Class<?> type, int numbers) {
        Constructor<?> best = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            boolean suits = java.util.Collections.frequency(List.of(each.getParameterTypes()), int.class) >= numbers;
            if (suits && (best == null || each.getParameterCount() < best.getParameterCount()) && each.trySetAccessible()) {
                best = each;
            }
        }
        return best;
    }

    /** An instance that is given nothing but zeros. */
    static Object blank(Class<?> type) throws Exception {
        return simplest(type, 0).newInstance(blanks(simplest(type, 0)));
    }

    private static Object[] blanks(Constructor<?> constructor) throws Exception {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int n = 0; n < types.length; n++) {
            arguments[n] = types[n] == constructor.getDeclaringClass().getEnclosingClass() ? blank(types[n]) : zero(types[n]);
        }
        return arguments;
    }

    static Object zero(Class<?> type) {
        return Array.get(Array.newInstance(type, 1), 0);
    }

    static Object item(Object value, int index) {
        if (value == null) {
            return null;
        }
        List<?> items = Json.list(exported(value, 0));
        return items.get(index < 0 ? items.size() + index : index);
    }

    static Object exported(Object value, int depth) {
        if (value == null || value instanceof Boolean || value instanceof Integer) {
            return value;
        }
        if (value instanceof Number) {
            return ((Number) value).longValue();
        }
        if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            return value instanceof Enum ? ((Enum<?>) value).name() : value.toString();
        }
        if (value instanceof java.util.Optional) {
            return exported(((java.util.Optional<?>) value).orElse(null), depth);
        }
        if (depth > DEEPEST) {
            return null;
        }
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int n = 0; n < Array.getLength(value); n++) {
                items.add(exported(Array.get(value, n), depth + 1));
            }
        } else if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) {
                items.add(exported(item, depth + 1));
            }
        } else if (value instanceof Map.Entry) {
            return exported(new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()}, depth);
        } else {
            return exportedObject(value, depth);
        }
        return items;
    }

    /** Its whole numbers by name, as a cell has them. A result with other parts too is as a tuple. */
    private static Object exportedObject(Object value, int depth) {
        Map<String, Object> numbers = new LinkedHashMap<>();
        List<Object> parts = new ArrayList<>();
        for (Field field : fieldsOf(value.getClass())) {
            try {
                parts.add(field.get(value));
                if (field.get(value) instanceof Integer) {
                    numbers.put(field.getName(), field.get(value));
                }
            } catch (IllegalAccessException hidden) {
                // fieldsOf lists none such.
            }
        }
        boolean isTuple = depth == 0 && parts.size() > numbers.size();
        return isTuple ? exported(parts, depth) : value instanceof Map ? value : Map.of("fields", numbers);
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = type.getSuperclass() == null ? new ArrayList<>() : fieldsOf(type.getSuperclass());
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                fields.add(field);
            }
        }
        return fields;
    }
}
