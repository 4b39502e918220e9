package mazetool;

import java.util.IdentityHashMap;
import java.util.Map;

/** Counts how many times each function of the learner's is on a thread's stack. */
public class Depth extends ThreadLocal<Map<String, int[]>> {
    /** Null unless the run is watched. The edited copy of each function looks here first. */
    public static Depth watch;

    private int deepest = 1;

    public synchronized void enter(String function) {
        deepest = Math.max(deepest, ++framesOf(function)[0]);
    }

    public void leave(String function) {
        int[] frames = framesOf(function);
        frames[0] = Math.max(0, frames[0] - 1); // it may have begun before the watch did
    }

    /** The depth, or null. Unless all functions are counted, a shallow one proves nothing. */
    static Integer seen(boolean areAllCounted) {
        return watch != null && (areAllCounted || watch.deepest > 2) ? watch.deepest : null;
    }

    @Override
    protected Map<String, int[]> initialValue() {
        return new IdentityHashMap<>();
    }

    private int[] framesOf(String function) {
        int[] frames = get().get(function);
        if (frames == null) {
            get().put(function, frames = new int[1]);
        }
        return frames;
    }
}
