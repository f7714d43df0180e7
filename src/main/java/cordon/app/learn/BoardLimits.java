package cordon.app.learn;

import cordon.analysis.fit.Footprint;
import cordon.analysis.steps.Trace;
import cordon.app.Phrases;
import cordon.game.Board;
import cordon.game.Game;
import cordon.game.Grid;
import cordon.text.Message;
import org.jspecify.annotations.Nullable;

/** Which boards a lesson can work on. */
final class BoardLimits {
    private BoardLimits() {}

    /** Why a lesson cannot work on a board, and what would fit; null if it can. */
    static @Nullable Message fault(Lesson lesson, Board board) {
        if (!board.finished()) {
            return Phrases.missing(board);
        }
        Game game = board.game();
        if (fits(lesson, game)) {
            return null;
        }
        int side = Grid.MIN_ROWS;
        while (side < Grid.MAX_SIDE && fits(lesson, Game.of(board.rules(), Grid.empty(side + 1, side + 1)))) {
            side++;
        }
        return lesson == Lesson.FIT
                ? Message.of("learn.tooLargeToCount", side, side * side)
                : Message.of("learn.tooLarge", game.positions(), Trace.MOST_POSITIONS, side, side * side);
    }

    private static boolean fits(Lesson lesson, Game game) {
        return lesson == Lesson.FIT ? Footprint.countable(game) : game.positions() <= Trace.MOST_POSITIONS;
    }
}
