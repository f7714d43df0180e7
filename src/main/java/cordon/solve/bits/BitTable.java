package cordon.solve.bits;

import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.bits.move.WordList;
import cordon.solve.index.GuardsTurnTable;
import cordon.solve.index.HistogramCounter;
import cordon.solve.index.Numbering;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table that two waves leave. Counts and examples are taken as they pass. */
final class BitTable extends GuardsTurnTable implements Wave.Listener {
    private final Distances distances;

    /** For each of the histogram's bars, a position in it: rank × the runner's cells + bit. */
    private int[] examples = new int[HistogramCounter.FIRST_BARS];

    private double settled;

    BitTable(Numbering numbering) {
        super(numbering);
        distances = new Distances(numbering);
    }

    @Override
    public void settled(Value value, Side turn, int word, WordList list) {
        if (list.size == 0) {
            return;
        }
        if (turn == Side.GUARDS && value.plies() > 0) {
            distances.put(value, word, list);
        }
        long positions = list.positions();
        settled += positions;
        histogram.add(value.winner(), value.plies(), turn, positions);
        int bar = HistogramCounter.bar(value.winner(), value.plies(), turn);
        while (bar >= examples.length) {
            examples = Arrays.copyOf(examples, 2 * examples.length);
        }
        // From the middle, since the lowest ranks crowd all the guards into one corner.
        int bit = word * 64 + Long.numberOfTrailingZeros(list.bits[list.size / 2]);
        examples[bar] = list.ranks[list.size / 2] * numbering.runner.cell.length + bit;
    }

    /** How much of the table is filled, from 0 to 1. */
    double share() {
        return settled / Math.max(1, 2.0 * numbering.placements.count() * numbering.runner.cell.length);
    }

    @Override
    protected @Nullable Value stored(int runner, List<Integer> guards, int rank) {
        return distances.get(rank, numbering.runner.ofCell[runner]);
    }

    @Override
    public @Nullable Position example(Value value, Side turn) {
        if (histogram.count(value, turn) == 0) {
            return null;
        }
        int example = examples[HistogramCounter.bar(value.winner(), value.plies(), turn)];
        int[] cells = numbering.runner.cell;
        return new Position(cells[example % cells.length], numbering.guardCells(example / cells.length), turn);
    }
}
