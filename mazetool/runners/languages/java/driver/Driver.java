package mazetool;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a compiled Java submission, as language.py describes. `Driver CLASSES` takes jobs, and
 * `Driver CLASSES MAIN` runs a whole program. A third word has it watched, and says whether all
 * of its functions are counted. No lambdas are used, as the first costs 30 ms.
 */
public class Driver extends Thread {
    private static final PrintStream REPLIES = System.err;
    private static final OutputStream PRINTED = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)) {
        @Override
        public void close() {} // the next maze needs it
    };
    static volatile Job current;
    private static boolean areAllCounted;

    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Driver());
        if (args.length > 2) {
            Depth.watch = new Depth();
            areAllCounted = Boolean.parseBoolean(args[2]);
        }
        if (args.length > 1) {
            new WholeProgram(new Loader(args[0]), args[1]).start();
            return;
        }
        BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in));
        reply(new HashMap<>());
        for (String line; (line = jobs.readLine()) != null; ) {
            System.setOut(new PrintStream(PRINTED, false, "UTF-8"));
            System.setErr(new PrintStream(OutputStream.nullOutputStream()));
            current = new Job(Json.object(Json.read(line)), new Loader(args[0]));
            current.perform();
        }
        Runtime.getRuntime().halt(0);
    }

    /** The JVM is ending. What a solver had marked when it called System.exit may be the right answer. */
    @Override
    public void run() {
        if (current != null) {
            current.exited();
        } else if (Depth.seen(areAllCounted) != null) {
            reply(Map.of("depth", Depth.seen(areAllCounted)));
        }
    }

    static void reply(Map<String, Object> content) {
        try {
            PRINTED.flush();
        } catch (java.io.IOException full) {
            // mazetool sees that for itself.
        }
        REPLIES.println("\n@mazetool " + Json.write(content));
    }

    static void markTheCall() throws java.io.IOException {
        PRINTED.write("\0mazetool\0".getBytes());
    }

    static Map<String, Object> describe(Throwable error) {
        for (int depth = 0; error.getCause() != null && depth < 10; depth++) {
            error = error.getCause();
        }
        Map<String, Object> found = new HashMap<>();
        found.put("error", error instanceof Hook.Unbuilt ? "unbuilt"
                : error instanceof StackOverflowError ? "overflow"
                : error instanceof OutOfMemoryError ? "memory" : "exception");
        found.put("name", error instanceof Hook.Unbuilt ? error.getMessage() : error.getClass().getSimpleName());
        found.put("text", error.getMessage());
        for (StackTraceElement frame : error.getStackTrace()) {
            if (Loader.NAME.equals(frame.getClassLoaderName())) {
                found.put("file", frame.getFileName());
                found.put("line", frame.getLineNumber());
                break;
            }
        }
        return found;
    }

    private static class WholeProgram extends Thread {
        private final Loader loader;
        private final String main;

        WholeProgram(Loader loader, String main) {
            super(null, null, "main", 256L << 20);
            this.loader = loader;
            this.main = main;
        }

        @Override
        public void run() {
            try {
                loader.runMain(main);
            } catch (Throwable error) {
                reply(describe(error));
                System.exit(1);
            }
        }
    }
}
