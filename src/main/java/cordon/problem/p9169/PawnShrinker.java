package cordon.problem.p9169;

import static cordon.problem.p9169.PawnFile.JUDGE_BOARDS;

import cordon.contest.Referee;
import cordon.contest.compare.Attempt;
import cordon.contest.shrink.GridEdits;
import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Offers smaller variants of a board that a program gets wrong. Cordon cannot run the program, so it cuts out rows and
 * columns for as long as the board keeps whatever is likely to matter, and offers boards from all along the way.
 */
public final class PawnShrinker {
    /** Each way down is taken this often, in different orders. */
    private static final int DESCENTS = 3;

    private final Referee referee;
    private final PawnGroup group;
    private final Random random = new Random(0);
    private final List<Board> found = new ArrayList<>();

    private PawnShrinker(Referee referee, PawnGroup group) {
        this.referee = referee;
        this.group = group;
    }

    /**
     * Up to a file's worth of boards, smallest first, ending with the board itself. They keep the promise of its group,
     * so that a program which branches on the test's number takes the same branch.
     *
     * @param suspect the mistake that the diagnosis named first, if any
     */
    public static List<Board> variants(Board board, PawnGroup group, @Nullable PawnMistake suspect, Referee referee) {
        Value value = referee.verdict(board);
        PawnShrinker shrinker = new PawnShrinker(referee, group.admits(board, value) ? group : PawnGroup.ANY);
        shrinker.found.add(board);
        if (suspect != null && suspect.isRule()) {
            shrinker.descend(
                    board, each -> !shrinker.value(suspect.misread(each)).equals(shrinker.value(each)));
        } else {
            shrinker.descend(board, each -> shrinker.value(each).equals(value));
            shrinker.descend(board, each -> resembles(shrinker.value(each), value));
        }
        if (shrinker.found.size() < JUDGE_BOARDS) {
            shrinker.descend(board, each -> true);
        }
        return shrinker.spread();
    }

    private Value value(Board board) {
        return referee.verdict(board);
    }

    private static boolean resembles(Value value, Value original) {
        return value.winner() == original.winner() && value.plies() * 2 >= original.plies();
    }

    private void descend(Board start, Predicate<Board> keeps) {
        for (int i = 0; i < DESCENTS; i++) {
            for (Board board = step(start, keeps); board != null; board = step(board, keeps)) {
                if (!found.contains(board)) {
                    found.add(board);
                }
            }
        }
    }

    private @Nullable Board step(Board board, Predicate<Board> keeps) {
        Grid grid = Boards.grid(board);
        int cuts = grid.rows() + grid.columns();
        int offset = random.nextInt(cuts);
        for (int i = 0; i < cuts; i++) {
            int cut = (i + offset) % cuts;
            Board smaller = cut < grid.rows()
                    ? GridEdits.without(board, cut, GridEdits.NONE)
                    : GridEdits.without(board, GridEdits.NONE, cut - grid.rows());
            boolean legal =
                    smaller.arena().size() < grid.size() && Boards.grid(smaller).row(smaller.runner()) > 0;
            if (legal && keeps.test(smaller) && group.admits(smaller, value(smaller))) {
                return smaller;
            }
        }
        return null;
    }

    /** The smallest boards are the most useful if they fail, and the largest the most likely to. */
    private List<Board> spread() {
        found.sort((a, b) -> Attempt.bulk(a) - Attempt.bulk(b));
        if (found.size() <= JUDGE_BOARDS) {
            return found;
        }
        List<Board> chosen = new ArrayList<>();
        for (int i = 0; i < JUDGE_BOARDS; i++) {
            chosen.add(found.get(i * (found.size() - 1) / (JUDGE_BOARDS - 1)));
        }
        return chosen;
    }
}
