package cordon.app.board;

import cordon.app.board.Hand.Spot;
import cordon.game.Board;
import cordon.game.Side;

/**
 * The hand that draws. With any tool but the eraser, a piece can be dragged, or tapped and then sent to a tapped cell.
 */
public final class EditHand implements Hand {
    /** What a press on a cell without a piece does. */
    public enum Tool {
        WALL,
        RUNNER,
        GUARD,
        ERASE
    }

    private enum Stroke {
        NONE,
        BUILD,
        RAZE,
        ERASE,
        HOLD,
        CARRY
    }

    private final Desk desk;
    private Tool tool = Tool.WALL;
    private Stroke stroke = Stroke.NONE;
    private int selected = NO_CELL;
    private boolean wasSelected;

    EditHand(Desk desk) {
        this.desk = desk;
    }

    public Tool tool() {
        return tool;
    }

    public void choose(Tool chosen) {
        tool = chosen;
        drop();
    }

    /** Uses a tool once on a cell, whichever is chosen. */
    public void stamp(Tool with, int cell) {
        drop();
        Board board = desk.board();
        desk.edit(
                switch (with) {
                    case WALL -> Edits.withWall(board, cell, Edits.isFree(board, cell));
                    case RUNNER -> Edits.placed(board, Side.RUNNER, cell);
                    case GUARD -> Edits.placed(board, Side.GUARDS, cell);
                    case ERASE -> Edits.erased(board, cell);
                });
    }

    @Override
    public boolean press(Spot spot) {
        Board board = desk.board();
        int cell = spot.cell();
        int held = selected();
        selected = NO_CELL;
        if (cell == NO_CELL) {
            return false;
        }
        desk.beginStroke();
        if (tool == Tool.ERASE) {
            stroke = Stroke.ERASE;
        } else if (board.occupied(cell)) {
            wasSelected = held == cell;
            selected = cell;
            stroke = Stroke.HOLD;
        } else if (held != NO_CELL) {
            selected = held;
            stroke = Stroke.CARRY;
        } else if (tool == Tool.WALL) {
            stroke = Edits.isFree(board, cell) ? Stroke.BUILD : Stroke.RAZE;
        } else {
            desk.edit(Edits.placed(board, tool == Tool.RUNNER ? Side.RUNNER : Side.GUARDS, cell));
            selected = cell;
            stroke = Stroke.CARRY;
        }
        drag(spot);
        return true;
    }

    @Override
    public void drag(Spot spot) {
        Board board = desk.board();
        int cell = spot.cell();
        if (cell == NO_CELL) {
            return;
        }
        switch (stroke) {
            case NONE -> {}
            case BUILD, RAZE -> desk.edit(Edits.withWall(board, cell, stroke == Stroke.BUILD));
            case ERASE -> desk.edit(Edits.erased(board, cell));
            case HOLD, CARRY -> {
                if (Edits.isFree(board, cell)) {
                    desk.edit(Edits.moved(board, selected, cell));
                    selected = cell;
                    stroke = Stroke.CARRY;
                }
            }
        }
    }

    @Override
    public void release(Spot spot) {
        int tapped = stroke == Stroke.HOLD && !wasSelected ? selected : NO_CELL;
        drop();
        selected = tapped;
    }

    @Override
    public void drop() {
        selected = NO_CELL;
        if (stroke != Stroke.NONE) {
            stroke = Stroke.NONE;
            desk.endStroke();
        }
    }

    @Override
    public int selected() {
        return selected != NO_CELL && desk.board().occupied(selected) ? selected : NO_CELL;
    }
}
