package cordon.solve.scalar;

import cordon.game.Ending;
import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.Histogram;
import cordon.solve.Table;
import cordon.solve.index.HistogramCounter;
import org.jspecify.annotations.Nullable;

/**
 * A table with a score for each position. For the side to move, a win in n plies scores {@code WIN − n}, a loss in n
 * scores {@code n − WIN}, and an undecided game scores 0, so more is always better.
 */
final class ScoreTable implements Table {
    private static final int WIN = Integer.MAX_VALUE;

    private final Positions positions;
    private final int[] scores;

    ScoreTable(Positions positions, int[] scores) {
        this.positions = positions;
        this.scores = scores;
    }

    /** The score of a position with no legal move. */
    static int ofEnding(Positions positions, int number) {
        Ending ending = positions.game().ending(positions.position(number));
        if (ending == null || !ending.value().decided()) {
            return 0;
        }
        return ending.value().winner() == Positions.turn(number) ? WIN : -WIN;
    }

    /** What a move to a position with this score is worth to the side that makes it. */
    static int ofMoveTo(int score) {
        return Integer.signum(score) - score;
    }

    @Override
    public Game game() {
        return positions.game();
    }

    @Override
    public Value value(Position position) {
        int score = scores[positions.number(position)];
        return new Value(winner(score, position.turn()), plies(score));
    }

    private static @Nullable Side winner(int score, Side turn) {
        if (score == 0) {
            return null;
        }
        return score > 0 ? turn : turn.other();
    }

    private static int plies(int score) {
        return score == 0 ? 0 : WIN - Math.abs(score);
    }

    @Override
    public Histogram histogram() {
        HistogramCounter histogram = new HistogramCounter();
        for (int number = 0; number < scores.length; number++) {
            if (!positions.contact(number)) {
                Side turn = Positions.turn(number);
                histogram.add(winner(scores[number], turn), plies(scores[number]), turn, 1);
            }
        }
        return histogram;
    }

    @Override
    public @Nullable Position example(Value value, Side turn) {
        int score = value.meritFor(turn);
        for (int number = 0; number < scores.length; number++) {
            if (scores[number] == score && Positions.turn(number) == turn && !positions.contact(number)) {
                return positions.position(number);
            }
        }
        return null;
    }
}
