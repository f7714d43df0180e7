package cordon.app.learn;

import cordon.app.BoardPoint;
import cordon.app.Gestures;
import cordon.app.board.core.Edits;
import cordon.game.Board;
import java.util.function.Supplier;

/** Gestures on a lesson's board. A piece is dragged, or tapped and sent; a tap elsewhere sets or clears a wall. */
public final class LessonGestures implements Gestures {
    private final Supplier<LessonBoard> inView;
    private int selected = NO_CELL;
    private boolean holding;

    /** Whether the piece stays selected when it is let go where it was taken. */
    private boolean keeps;

    public LessonGestures(Supplier<LessonBoard> inView) {
        this.inView = inView;
    }

    @Override
    public boolean press(BoardPoint spot) {
        holding = spot.cell() != NO_CELL && inView.get().board().occupied(spot.cell());
        if (holding) {
            keeps = selected != spot.cell();
            selected = spot.cell();
        }
        return holding;
    }

    @Override
    public void drag(BoardPoint spot) {
        if (holding) {
            send(spot.cell());
        }
    }

    @Override
    public void release(BoardPoint spot) {
        if (selected != NO_CELL) {
            send(spot.cell());
        } else if (spot.cell() != NO_CELL) {
            Board board = inView.get().board();
            inView.get().set(Edits.withWall(board, spot.cell(), !board.arena().isWall(spot.cell())));
        }
        selected = holding && keeps ? selected : NO_CELL;
        holding = false;
    }

    private void send(int cell) {
        Board board = inView.get().board();
        Board moved = cell == NO_CELL ? board : Edits.moved(board, selected, cell);
        if (!moved.equals(board)) {
            inView.get().set(moved);
            selected = cell;
            keeps = false;
        }
    }

    @Override
    public void drop() {
        selected = NO_CELL;
        holding = false;
    }

    @Override
    public int selected() {
        return selected;
    }
}
