package cordon.solve.index;

import java.util.ArrayList;
import java.util.List;

/**
 * Lends working arrays, and takes them all back when a solve ends. The next solve asks for much the same arrays in the
 * same order, so a run of small games allocates next to nothing. An array may be longer than was asked, and holds junk.
 */
public final class Scratch {
    /** Beyond this, allocation is a small part of a solve, and an idle solver should not sit on the memory. */
    private static final int MOST_BYTES_KEPT = 2 << 20;

    private final List<long[]> longs = new ArrayList<>();
    private final List<int[]> ints = new ArrayList<>();
    private int longsLent;
    private int intsLent;
    private double bytes;

    public long[] longs(int length) {
        if (longsLent == longs.size()) {
            longs.add(new long[length]);
            bytes += 8.0 * length;
        } else if (longs.get(longsLent).length < length) {
            bytes += 8.0 * (length - longs.set(longsLent, new long[length]).length);
        }
        return longs.get(longsLent++);
    }

    public long[][] longs(int count, int length) {
        long[][] arrays = new long[count][];
        for (int i = 0; i < count; i++) {
            arrays[i] = longs(length);
        }
        return arrays;
    }

    public int[] ints(int length) {
        if (intsLent == ints.size()) {
            ints.add(new int[length]);
            bytes += 4.0 * length;
        } else if (ints.get(intsLent).length < length) {
            bytes += 4.0 * (length - ints.set(intsLent, new int[length]).length);
        }
        return ints.get(intsLent++);
    }

    public void takeBack() {
        longsLent = 0;
        intsLent = 0;
        if (bytes > MOST_BYTES_KEPT) {
            longs.clear();
            ints.clear();
            bytes = 0;
        }
    }
}
