package cordon.solve;

import cordon.game.Contact;
import cordon.game.Ending;
import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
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
    private final Histogram histogram = new Histogram();

    /** For each of the histogram's bars, a position in it: rank × the runner's cells + bit. */
    private int[] examples = new int[Histogram.FIRST_BARS];

    private double settled;

    BitTable(Numbering numbering) {
        this.numbering = numbering;
        game = numbering.game;
        distances = new Distances(numbering);
    }

    @Override
    public void settled(Value value, Side turn, int word, Batch batch) {
        if (batch.size == 0) {
            return;
        }
        if (turn == Side.GUARDS && value.plies() > 0) {
            distances.put(value, word, batch);
        }
        long positions = batch.positions();
        settled += positions;
        histogram.add(value.winner(), value.plies(), turn, positions);
        int bar = Histogram.bar(value.winner(), value.plies(), turn);
        while (bar >= examples.length) {
            examples = Arrays.copyOf(examples, 2 * examples.length);
        }
        // From the middle, since the lowest ranks crowd all the guards into one corner.
        int bit = word * 64 + Long.numberOfTrailingZeros(batch.bits[batch.size / 2]);
        examples[bar] = batch.ranks[batch.size / 2] * numbering.runner.cell.length + bit;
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
        int example = examples[Histogram.bar(value.winner(), value.plies(), turn)];
        int[] cells = numbering.runner.cell;
        return new Position(cells[example % cells.length], numbering.guardCells(example / cells.length), turn);
    }
}
