package cordon.contest;

import cordon.game.Board;
import cordon.game.Move;
import cordon.game.Position;
import cordon.game.Value;
import cordon.solve.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first position in a line at which a misread rule makes the difference.
 *
 * @param line the moves from the start to that position, legal in both games
 * @param move the move that only one of the games allows, if that is how they part
 * @param truth the position's true value
 * @param theirs its value in the misread game
 */
public record Parting(List<Move> line, Way way, @Nullable Move move, Value truth, Value theirs) {
    /** How the two games part. */
    public enum Way {
        /** The other side starts. */
        TURN,
        /** Their best move is not legal. */
        ILLEGAL_MOVE,
        /** They do not allow the best move. */
        MISSED_MOVE,
        /** Both games end here, with different results. */
        ENDING
    }

    /**
     * Follows a board on which the mistake changes the answer. Of the two games, the one that values a position
     * higher for the side to move supplies the move. The values then still differ after it, and the shorter win is a
     * ply nearer, so the walk must reach a position where the rules themselves differ.
     */
    static Parting find(Board board, Mistake mistake, Referee referee) {
        Board misread = mistake.misread(board);
        Table truth = referee.table(board);
        Table theirs = referee.table(misread);
        Position position = board.start();
        List<Move> line = new ArrayList<>();
        if (!position.equals(misread.start())) {
            return new Parting(line, Way.TURN, null, truth.value(position), theirs.value(misread.start()));
        }
        while (true) {
            Value real = truth.value(position);
            Value imagined = theirs.value(position);
            boolean rosier = imagined.meritFor(position.turn()) > real.meritFor(position.turn());
            Move move = bestMove(rosier ? theirs : truth, position);
            if (move == null) {
                return new Parting(line, Way.ENDING, null, real, imagined);
            }
            if (!(rosier ? truth : theirs).game().moves(position).contains(move)) {
                return new Parting(line, rosier ? Way.ILLEGAL_MOVE : Way.MISSED_MOVE, move, real, imagined);
            }
            line.add(move);
            position = position.after(move);
        }
    }

    /** The first of the best moves, or null if the game is over. */
    static @Nullable Move bestMove(Table table, Position position) {
        for (Move move : table.game().moves(position)) {
            if (table.value(position.after(move)).onePlyEarlier().equals(table.value(position))) {
                return move;
            }
        }
        return null;
    }
}
