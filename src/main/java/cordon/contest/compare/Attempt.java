package cordon.contest.compare;

import cordon.contest.diagnose.Sighting;
import cordon.format.Printout.Answer;
import cordon.format.output.Spelling;
import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Value;
import java.util.ArrayList;
import java.util.List;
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

    /** What the diagnosis sees of some attempts. A board with no line takes no part, nor does a line's spelling. */
    public static List<Sighting<BoardCase>> sightings(List<Attempt> attempts, Spelling spelling) {
        List<Sighting<BoardCase>> sightings = new ArrayList<>();
        for (Attempt each : attempts) {
            Value claim = each.claim();
            if (each.printed != null) {
                sightings.add(new Sighting<>(
                        each.run,
                        new BoardCase(each.board, 0),
                        spelling.write(each.truth),
                        claim == null ? "" : spelling.write(claim)));
            }
        }
        return sightings;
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
