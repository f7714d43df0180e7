package cordon.solve.bits;

import cordon.game.Contact;
import cordon.game.Ending;
import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.Histogram;
import cordon.solve.Table;
import cordon.solve.bits.move.WordList;
import cordon.solve.index.HistogramCounter;
import cordon.solve.index.Numbering;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The table that two waves leave. It stores the guards' turns only: the runner's are one move from those, at the same
 * rank. Counts and examples are taken as the waves pass.
 */
final class BitTable implements Table, Wave.Listener {
    private final Numbering numbering;
    private final Game game;
    private final Distances distances;
    private final HistogramCounter histogram = new HistogramCounter();

    /** For each of the histogram's bars, a position in it: rank × the runner's cells + bit. */
    private int[] examples = new int[HistogramCounter.FIRST_BARS];

    private double settled;

    BitTable(Numbering numbering) {
        this.numbering = numbering;
        game = numbering.game;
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
    public Game game() {
        return game;
    }

    @Override
    public Value value(Position position) {
        int rank = numbering.rank(position);
        Value value = position.turn() == Side.GUARDS
                ? distances.get(rank, numbering.runner.ofCell[position.runner()])
                : bestRunnerMove(position, rank);
        return value != null ? value : unstored(position);
    }

    private Value unstored(Position position) {
        Ending ending = game.ending(position);
        return ending != null ? ending.value() : Value.UNDECIDED;
    }

    /** Null if the game is over. */
    private @Nullable Value bestRunnerMove(Position position, int rank) {
        if (game.arrival(position) != null) {
            return null;
        }
        Value best = null;
        for (int to : game.runner().targets(position.runner())) {
            if (game.runner().contact() != Contact.ILLEGAL || !position.guards().contains(to)) {
                Value stored = distances.get(rank, numbering.runner.ofCell[to]);
                Value value = stored != null ? stored : unstored(new Position(to, position.guards(), Side.GUARDS));
                if (best == null || value.meritFor(Side.RUNNER) > best.meritFor(Side.RUNNER)) {
                    best = value;
                }
            }
        }
        return best == null ? null : best.onePlyEarlier();
    }

    @Override
    public Histogram histogram() {
        return histogram;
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
