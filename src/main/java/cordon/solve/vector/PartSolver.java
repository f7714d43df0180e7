package cordon.solve.vector;

import cordon.game.Side;
import cordon.solve.Progress;
import cordon.solve.index.HistogramCounter;
import cordon.solve.index.Placements;
import cordon.solve.index.Spots;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs the waves of one {@link Part} of a table to their end. */
final class PartSolver implements Sweep.Listener {
    private final Layout layout;
    private final Workbench bench;
    private final Sweep sweep;
    private final int mostPlanes;
    private final Progress progress;

    private Side winner = Side.RUNNER;
    private int planes;
    private int[] bars = new int[96];
    private int barsEnd;
    private double settled;

    /** By side to move, where this round's bar is, if it has one yet. */
    private final int[] barOfRound = new int[2];

    PartSolver(Layout layout, Workbench bench, int mostPlanes, Progress progress) {
        this.layout = layout;
        this.bench = bench;
        this.mostPlanes = mostPlanes;
        this.progress = progress;
        sweep = new Sweep(layout, new Spots(layout.game, Side.GUARDS), bench);
    }

    /** The pieces lie in the workbench's heap. */
    List<Piece> solve(Part part) {
        List<Piece> pieces = new ArrayList<>();
        int waves = 2 * layout.shape.colours() / part.count();
        int end = (part.index() + 1) * waves;
        double positions = Placements.positions(layout.game) / part.count();
        for (int wave = end - waves; wave < end; wave++) {
            winner = Side.values()[wave % 2];
            bench.heap(sweep.guardsTurns + sweep.planeBytes);
            sweep.start(wave / 2, winner, layout.game.runner().allowed().toArray());
            while (sweep.gather()) {
                if (sweep.round >> planes != 0) {
                    addPlane();
                }
                Arrays.fill(barOfRound, -1);
                sweep.settle(this);
                progress.reached(Math.min(1, settled / positions));
            }
            if (wave % 2 == 1 || wave == end - 1) {
                pieces.add(new Piece(wave / 2, planes, sweep.heap, sweep.guardsTurns, Arrays.copyOf(bars, barsEnd)));
                sweep.guardsTurns += (planes + 1) * sweep.planeBytes;
                planes = 0;
                barsEnd = 0;
            }
        }
        return pieces;
    }

    private void addPlane() {
        if (planes == mostPlanes) {
            throw new Refusal(Message.of("solve.tooLong", 2 * sweep.round - 2));
        }
        int address = sweep.guardsTurns + ++planes * sweep.planeBytes;
        bench.heap(address + sweep.planeBytes).fill(address, sweep.planeBytes, 0);
    }

    @Override
    public void settled(Side turn, int count, int rank, boolean late) {
        int at = barOfRound[turn.ordinal()];
        boolean first = at < 0;
        if (first) {
            if (barsEnd == bars.length) {
                bars = Arrays.copyOf(bars, 2 * barsEnd);
            }
            at = barsEnd;
            barsEnd += 3;
            barOfRound[turn.ordinal()] = at;
            bars[at] = HistogramCounter.bar(
                    winner, Sweep.value(winner, turn, sweep.round).plies(), turn);
            bars[at + 1] = 0;
        }
        bars[at + 1] += count;
        // An example from the middle, since the lowest and highest ranks crowd the guards into one corner.
        if (first || !late) {
            bars[at + 2] = rank;
        }
        settled += count;
    }
}
