package cordon.solve;

import cordon.game.Side;
import cordon.game.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How many of a census's positions have each value. */
public final class Histogram {
    /** Each ply has a bar for either winner and for none, with either side to move. */
    private static final int BARS = 6;

    private long[] counts = new long[16 * BARS];
    private int longest;

    Histogram() {}

    void add(@Nullable Side winner, int plies, Side turn, long count) {
        if (count != 0) {
            if (plies * BARS >= counts.length) {
                counts = Arrays.copyOf(counts, 2 * plies * BARS);
            }
            counts[bar(winner, plies, turn)] += count;
            longest = Math.max(longest, plies);
        }
    }

    static int bar(@Nullable Side winner, int plies, Side turn) {
        return plies * BARS + (winner == null ? 2 : winner.ordinal()) * 2 + turn.ordinal();
    }

    /** The positions with this value, which may be {@link Value#UNDECIDED}, and this side to move. */
    public long count(Value value, Side turn) {
        return value.plies() > longest ? 0 : counts[bar(value.winner(), value.plies(), turn)];
    }

    public long count(Value value) {
        return count(value, Side.RUNNER) + count(value, Side.GUARDS);
    }

    /** The most plies that any decided position takes. */
    public int longest() {
        return longest;
    }

    Census census() {
        long wins = 0;
        long losses = 0;
        for (Side turn : Side.values()) {
            for (int plies = 0; plies <= longest; plies++) {
                wins += counts[bar(turn, plies, turn)];
                losses += counts[bar(turn.other(), plies, turn)];
            }
        }
        return new Census(wins, losses, count(Value.UNDECIDED), longest);
    }
}
