package cordon.contest;

import cordon.game.Board;
import cordon.problem.p9169.PawnGroup;
import cordon.problem.p9169.PawnMistake;
import cordon.problem.p9169.PawnShrinker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Offers smaller variants of a P9169 board that a program gets wrong.
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public final class Shrinker {
    private Shrinker() {}

    /** Up to a file's worth of boards, smallest first, ending with the board itself. */
    public static List<Board> variants(Board board, Group group, @Nullable Mistake suspect, Referee referee) {
        return PawnShrinker.variants(
                board, PawnGroup.valueOf(group.name()), suspect == null ? null : PawnMistake.of(suspect.id()), referee);
    }
}
