package cordon.solve.vector;

import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.index.Spots;
import cordon.solve.vector.kernel.Header;
import cordon.solve.vector.kernel.Kernel;
import cordon.solve.vector.kernel.Shape;
import org.jspecify.annotations.Nullable;

/** Runs a game's {@link Kernel}, a round at a time. */
final class Sweep {
    /** A browser swaps in optimised code only between calls, so a call gets at most so many placements. */
    private static final int BATCH = 4096;

    /** Where more than this share of the placements have changed, visiting all costs less than marking neighbours. */
    private static final double DENSE = 0.6;

    /** Hears of positions as they settle. */
    interface Listener {
        /** The placement of this rank has one of them. {@code late} says that it is past the middle of the round. */
        void settled(Side turn, int count, int rank, boolean late);
    }

    final Machine.Heap heap;
    final int planeBytes;

    private final Layout layout;
    private final Shape shape;
    private final RuleData rules;
    private final Machine.Instance kernel;
    private final int numbers;
    private final int due;
    private final int changes;

    /** Where the sets for the guards' turns start. */
    int guardsTurns;

    /** The round that has been gathered last. */
    int round;

    private int changesEnd;

    /** Numbers the placements of the guards on these spots. */
    Sweep(Layout layout, Spots spots, Workbench bench) {
        this.layout = layout;
        shape = layout.shape;
        Addresses addresses = layout.addresses(spots.count());
        numbers = (int) addresses.numbers;
        planeBytes = (int) addresses.planeBytes;
        due = (int) addresses.due;
        changes = (int) addresses.changes;
        guardsTurns = (int) addresses.guardsTurns;
        heap = bench.heap(guardsTurns + planeBytes);
        kernel = bench.kernel(shape);
        heap.set(Header.SPOT_COUNT, spots.count());
        heap.set(Header.JOINED, (int) addresses.joined);
        heap.set(Header.PLACEMENTS, (int) addresses.placements);
        heap.set(Header.ROWS, (int) addresses.rows);
        heap.set(Header.DUE, due);
        heap.set(Header.PLANE_BYTES, planeBytes);
        rules = new RuleData(layout);
        rules.writeSpots(spots, heap, (int) addresses.moves);
        heap.fill(due, (int) (addresses.joined + addresses.joinedBytes) - due, 0);
        heap.fill(shape.runnerTurnsAddress(), shape.setBytes(), -1);
        kernel.call(Kernel.NUMBER, 0, 0, 0);
        if (shape.listed() > 0) {
            forAllPlacements(Kernel.LINK);
        }
    }

    private void forAllPlacements(int routine) {
        for (int from = 1; from < numbers; from += BATCH) {
            kernel.call(routine, from, Math.min(numbers, from + BATCH), 0);
        }
    }

    /** Starts one side's wave, or both if they are paired, on some of the runner's cells in one half of the table. */
    void start(int half, Side winner, int[] cells) {
        heap.set(Header.HALF, half);
        heap.set(Header.GUARDS_TURNS, guardsTurns);
        heap.write(shape.blocksAddress(), rules.blocks(cells, winner));
        forAllPlacements(Kernel.SEED);
        heap.fill(due, numbers, -1);
        round = -1;
    }

    /** Takes the guards' ply of the next round. If that changes nothing, the wave has run out. */
    boolean gather() {
        int routine = ++round == 0 ? Kernel.GATHER_FIRST : Kernel.GATHER;
        heap.fill(due, 1, 0);
        changesEnd = changes;
        for (int from = 0; from < numbers; from += BATCH) {
            changesEnd = kernel.call(
                    routine, from, Math.min((numbers + Kernel.STRIDE - 1) & -Kernel.STRIDE, from + BATCH), changesEnd);
        }
        return changesEnd > changes;
    }

    /** The share of the placements that this round has changed. */
    double density() {
        return changed() / (double) numbers;
    }

    private int changed() {
        return (changesEnd - changes) / shape.changeBytes();
    }

    /** Flips a plane wherever the guards' turns are safe for the runner, as the last round left them. */
    void fold(int plane) {
        int end = guardsTurns + numbers * shape.setBytes();
        for (int from = guardsTurns, batch = BATCH * shape.setBytes(); from < end; from += batch) {
            kernel.call(Kernel.FOLD, from, Math.min(end, from + batch), (plane + 1) * planeBytes);
        }
    }

    /** Ends the round. The guards' turns that settle are flipped in each plane that has a bit in {@code planes}. */
    void settle(int planes, @Nullable Listener listener) {
        boolean dense = round == 0 || density() > DENSE;
        heap.set(Header.WAKING, dense ? 0 : 1);
        int batch = Math.min(BATCH, changed() / 2 + 1) * shape.changeBytes();
        for (int from = changes; from < changesEnd; from += batch) {
            kernel.call(Kernel.SETTLE, from, Math.min(changesEnd, from + batch), planes);
            if (listener != null) {
                report(Side.RUNNER, from, listener);
                report(Side.GUARDS, from, listener);
            }
        }
        if (dense) {
            heap.fill(due, numbers, -1);
        }
    }

    private void report(Side turn, int from, Listener listener) {
        int count = heap.word(Header.SETTLED + 4 * turn.ordinal());
        if (count > 0) {
            listener.settled(
                    turn,
                    count,
                    heap.word(Header.EXAMPLES + 4 * turn.ordinal()) - 1,
                    from - changes > changesEnd - from);
        }
    }

    /** Whether a wave has reached a position where the game goes on. */
    boolean isWon(Side winner, Side turn, int rank, int cell) {
        int bit = layout.bit(cell, winner);
        int set = (turn == Side.GUARDS ? guardsTurns : shape.runnerTurnsAddress()) + (rank + 1) * shape.setBytes();
        return (heap.word(set + (bit >> 5) * 4) >> bit & 1) == (winner == Side.RUNNER ? 1 : 0);
    }

    /** The value of the positions that a side's wave reaches in some round. */
    static Value value(Side winner, Side turn, int round) {
        return Value.win(winner, 2 * round + (turn == Side.RUNNER ? 1 : 0) - (winner == Side.GUARDS ? 1 : 0));
    }
}
