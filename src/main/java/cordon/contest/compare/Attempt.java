package cordon.contest.compare;

import cordon.format.Printout.Answer;
import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Value;
import org.jspecify.annotations.Nullable;

/**
 * A program's go at one board.
 *
 * @param place among the boards of all the inputs, from 0
 * @param run tells the inputs apart; a program starts afresh on each
 * @param truth the board's value
 * @param printed null if the output has no line for the board
 */
public record Attempt(
        int place,
        int run,
        Board board,
        Value truth,
        @Nullable Answer printed) {
    /** A missing line is wrong too. */
    public boolean wrong() {
        return !truth.equals(claim());
    }

    /** The value that the program gave, or null if it gave none that makes sense. */
    @Nullable
    public Value claim() {
        return printed == null ? null : printed.value();
    }

    public Grid grid() {
        return (Grid) board.arena();
    }

    /** Lower for one that is easier to check by eye: answered at all, then a smaller board, then a shorter game. */
    int effort() {
        return (printed == null ? 1 << 30 : 0) | bulk(board) << 8 | Math.min(truth.plies(), 255);
    }

    /** Orders boards by their cells, and then by their open cells. It fits in 21 bits. */
    public static int bulk(Board board) {
        Grid grid = (Grid) board.arena();
        return grid.size() << 10 | (grid.size() - grid.walls().count() - 1);
    }
}
