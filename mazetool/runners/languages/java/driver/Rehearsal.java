package mazetool;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Scanner;
import java.util.Stack;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Uses what the driver and most learners use, so that the JVM can list the classes to archive. */
class Rehearsal {
    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread());
        java.io.OutputStream.nullOutputStream();
        new java.io.FileInputStream(System.getProperty("java.class.path")).close();
        java.lang.reflect.GenericArrayType.class.getName();
        new BufferedReader(new InputStreamReader(System.in)).readLine();
        new CountDownLatch(1).await(1, TimeUnit.MILLISECONDS);
        java.lang.reflect.Method solver = Rehearsal.class.getDeclaredMethod("solve", List.class);
        solver.getGenericParameterTypes();
        solver.invoke(null, new ArrayList<>());
        Driver.reply(Driver.describe(new IllegalStateException()));
    }

    static void solve(List<int[]> cells) {
        Object[] kept = {new ArrayDeque<>(cells), new LinkedList<>(), new Stack<>(), new HashSet<>()};
        System.out.printf("%d %s%n", new Scanner("1 2").nextInt(), Arrays.toString(kept));
    }
}
