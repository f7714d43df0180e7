package cordon.app.learn;

import cordon.game.Board;
import cordon.text.Message;
import org.jspecify.annotations.Nullable;

/** One lesson's board, which the reader may change. Nothing here is saved: the link holds it all. */
public final class LessonBoard {
    private final Lesson lesson;
    private final Board own;
    private Board board;
    private @Nullable Message fault;

    LessonBoard(Lesson lesson) {
        this.lesson = lesson;
        own = lesson.board();
        board = own;
    }

    public Board board() {
        return board;
    }

    /** Whether the board is not the lesson's own. */
    public boolean changed() {
        return !board.equals(own);
    }

    /** Why the lesson cannot work on the board, if it cannot. */
    public @Nullable Message fault() {
        return fault;
    }

    public void set(Board next) {
        if (!next.equals(board)) {
            board = next;
            fault = BoardLimits.fault(lesson, next);
        }
    }

    public void reset() {
        set(own);
    }
}
