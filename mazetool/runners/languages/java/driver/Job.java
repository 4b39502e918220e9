package mazetool;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** One maze: set the program up, take the steps, and reply. */
class Job implements Runnable {
    private static final int MOST_JOBS = 100; // each may leave a thread parked
    private static int count;

    private final Map<String, Object> order;
    private final Loader loader;
    private final Steps steps;
    private final Recorder recorder;
    private final ThreadGroup threads = new ThreadGroup("main");
    private final CountDownLatch done = new CountDownLatch(1);
    private volatile boolean isSetUp, hasAsked, hasReplied;

    Job(Map<String, Object> order, Loader loader) {
        this.order = order;
        this.loader = loader;
        steps = new Steps(order, loader);
        recorder = order.get("record").equals(true) ? new Recorder(order, steps) : null;
    }

    void perform() throws InterruptedException {
        int cells = (Integer) order.get("cells");
        long stackBytes = (8L << 20) + 400L * cells + (recorder == null ? 0 : 3600L * Math.min(cells, Recorder.MOST_CALLS));
        Depth.watch = null;
        new Thread(threads, this, "main", stackBytes).start();
        done.await();
    }

    @Override
    public void run() {
        Hook.isWanted = order.get("entry").equals(true);
        try {
            rewindInput();
            if (Hook.isWanted) {
                loader.runMain((String) order.get("main"));
            }
        } catch (Throwable failure) {
            // What it has set up by then is all there is.
        }
        takeOver(false, null, null);
    }

    private Map<String, Object> watched(int method) {
        return Json.object(Json.list(order.get("watched")).get(method));
    }

    boolean wants(int method) {
        return isSetUp ? recorder.wants(watched(method)) : watched(method).get("stops").equals(true);
    }

    Object take(int method, Object owner, Object[] arguments) throws Throwable {
        if (isSetUp) {
            return recorder.take(watched(method), owner, arguments);
        }
        Integer grid = (Integer) watched(method).get("grid");
        takeOver(true, owner, grid == null ? null : arguments[grid]);
        while (true) { // the rest of main must not run, not even its catch and finally
            LockSupport.park();
        }
    }

    private void takeOver(boolean arrived, Object owner, Object grid) {
        synchronized (this) {
            if (isSetUp) {
                return;
            }
            isSetUp = true;
        }
        Hook.isWanted = recorder != null;
        Depth.watch = recorder == null ? null : new Depth();
        Map<String, Object> result = new HashMap<>();
        try {
            Driver.markTheCall();
            result.put("arrived", arrived);
            result.put("asked", hasAsked);
            result.put("own", steps.adopt(owner, grid));
            Driver.reply(result);
            rewindInput();
            result.put("value", Values.exported(steps.take(), 0));
        } catch (Steps.Unmade failure) {
            result = Driver.describe(failure);
            result.replace("error", "exception", "unmade");
        } catch (Throwable failure) {
            result = Driver.describe(failure);
        }
        finish(result, threads.activeCount() > 1 || ++count > MOST_JOBS);
    }

    void exited() {
        if (isSetUp) {
            finish(new HashMap<>(Map.of("error", "exit")), true);
        }
    }

    private synchronized void finish(Map<String, Object> result, boolean isLast) {
        if (!hasReplied) {
            hasReplied = true;
            result.put("values", steps.values());
            result.put("calls", recorder == null ? List.of() : recorder.calls);
            result.put("depth", Depth.seen(order.get("counted").equals(true)));
            result.put("last", isLast);
            Driver.reply(result);
            done.countDown();
        }
    }

    private void rewindInput() throws IOException {
        String file = (String) order.get("input");
        System.setIn(file != null ? new FileInputStream(file) : new BlankLines());
    }

    /** Lets "press Enter" pass, and runs out under a menu that asks for ever. */
    private class BlankLines extends InputStream {
        private int left = isSetUp ? 5000 : 20;

        @Override
        public int read() {
            hasAsked = true;
            return left-- > 0 ? '\n' : -1;
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            int letter = length == 0 ? 0 : read();
            Arrays.fill(into, offset, offset + Math.min(length, 1), (byte) letter);
            return letter < 0 ? -1 : Math.min(length, 1);
        }
    }
}
