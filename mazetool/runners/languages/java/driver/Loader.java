package mazetool;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

/** A submission's classes. Each maze gets a new loader, so that no static state carries over. */
class Loader extends ClassLoader {
    static final String NAME = "submission";
    private final String folder;

    Loader(String folder) {
        super(NAME, getPlatformClassLoader()); // the driver's own loader would open and search its jar
        this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("mazetool.")) {
            try {
                return Loader.class.getClassLoader().loadClass(name);
            } catch (ClassNotFoundException absent) {
                // The learner's package has that name too.
            }
        }
        try (InputStream file = new FileInputStream(folder + "/" + name.replace('.', '/') + ".class")) {
            byte[] code = file.readAllBytes();
            return defineClass(name, code, 0, code.length);
        } catch (IOException absent) {
            throw new ClassNotFoundException(name);
        }
    }

    /** Any form that JDK 25 starts: static or not, with arguments or without. */
    void runMain(String name) throws Exception {
        Class<?> type = loadClass(name);
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException other) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object owner = Modifier.isStatic(main.getModifiers()) ? null : Values.blank(type);
        main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** Among overloads, the one whose parameters are most like those declared. */
    static <T extends java.lang.reflect.Executable> T overload(T[] all, String name, int count, List<?> types) {
        T best = null;
        int bestScore = -1;
        for (T candidate : all) {
            boolean isNamed = name == null || candidate.getName().equals(name);
            if (isNamed && !candidate.isSynthetic() && candidate.getParameterCount() == count) {
                int score = 0;
                for (int n = 0; n < Math.min(count, types.size()); n++) {
                    score += types.get(n).equals(candidate.getParameterTypes()[n].getSimpleName()) ? 1 : 0;
                }
                if (score > bestScore) {
                    best = candidate;
                    bestScore = score;
                }
            }
        }
        if (best == null) {
            throw new Hook.Unbuilt(0);
        }
        best.setAccessible(true);
        return best;
    }
}
