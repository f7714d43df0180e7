package cordon.app.board;

import cordon.app.Hand;
import cordon.app.Hand.Spot;
import cordon.app.graph.GraphHand;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Side;
import cordon.game.Zone;
import org.jspecify.annotations.Nullable;

/**
 * The hand that draws. With the first tool or a piece's, a piece can be dragged, or tapped and then sent to a tapped
 * cell. On a graph, gestures that concern vertices and edges go on to a {@link GraphHand}.
 */
public final class EditHand implements Hand {
    /** What a press does. */
    public enum Tool {
        /** Walls on a grid, and vertices on a graph. */
        BUILD,
        EDGE,
        ARROW,
        RUNNER,
        GUARD,
        ERASE
    }

    private enum Stroke {
        NONE,
        WALL,
        ZONE,
        ERASE,
        HOLD,
        CARRY,
        GRAPH
    }

    private final Desk desk;
    private final ArenaDrawing drawing;
    private final GraphHand graphHand;
    private Tool tool = Tool.BUILD;
    private @Nullable Zone zone;
    private Stroke stroke = Stroke.NONE;

    /** Whether the stroke adds walls or paint, rather than removing them. */
    private boolean adding;

    private int selected = NO_CELL;
    private boolean wasSelected;

    EditHand(Desk desk) {
        this.desk = desk;
        drawing = new ArenaDrawing(desk, () -> tool == Tool.ARROW);
        graphHand = new GraphHand(drawing);
    }

    /** The tool in use, or null while a zone is being painted. */
    public @Nullable Tool tool() {
        if (zone != null) {
            return null;
        }
        return (tool == Tool.EDGE || tool == Tool.ARROW) && !onGraph() ? Tool.BUILD : tool;
    }

    public void choose(Tool chosen) {
        drop();
        tool = chosen;
        zone = null;
    }

    public @Nullable Zone zone() {
        return zone;
    }

    /** Paints a zone in place of using the tool, until this is called with null. */
    public void paint(@Nullable Zone chosen) {
        drop();
        zone = chosen;
    }

    public GraphHand graphHand() {
        return graphHand;
    }

    /** Uses a tool once on a cell, whichever is chosen. On a graph, the first tool adds a vertex beside it. */
    public void stamp(Tool with, int cell) {
        drop();
        Board board = desk.board();
        if (onGraph() && with == Tool.BUILD) {
            graphHand.addBeside(cell);
        } else if (cell == NO_CELL) {
            return;
        } else if (with == Tool.BUILD) {
            desk.edit(Edits.withWall(board, cell, !board.arena().isWall(cell)));
        } else if (with != Tool.ERASE) {
            desk.edit(Edits.placed(board, with == Tool.RUNNER ? Side.RUNNER : Side.GUARDS, cell));
        } else if (onGraph() && !board.occupied(cell)) {
            drawing.removeVertex(cell);
        } else {
            desk.edit(Edits.erased(board, cell));
        }
    }

    @Override
    public boolean press(Spot spot) {
        int held = selected != NO_CELL && desk.board().occupied(selected) ? selected : NO_CELL;
        selected = NO_CELL;
        desk.beginStroke();
        stroke = begin(spot.cell(), held);
        if (stroke == Stroke.GRAPH) {
            graphHand.choose(
                    tool == Tool.BUILD
                            ? GraphHand.Action.PLACE
                            : tool == Tool.ERASE ? GraphHand.Action.REMOVE : GraphHand.Action.JOIN);
            return graphHand.press(spot);
        }
        drag(spot);
        return stroke != Stroke.NONE;
    }

    private Stroke begin(int cell, int held) {
        Board board = desk.board();
        Tool used = tool();
        boolean onPiece = cell != NO_CELL && board.occupied(cell);
        boolean forPieces =
                used == Tool.RUNNER || used == Tool.GUARD || (used == Tool.BUILD && (onPiece || held != NO_CELL));
        if (onGraph() && used != null && !forPieces && !(used == Tool.ERASE && onPiece)) {
            return Stroke.GRAPH;
        }
        if (cell == NO_CELL) {
            return Stroke.NONE;
        }
        if (zone != null) {
            adding = !board.arena().zones().of(zone).has(cell);
            return Stroke.ZONE;
        }
        if (!forPieces) {
            adding = !board.arena().isWall(cell);
            return used == Tool.ERASE ? Stroke.ERASE : Stroke.WALL;
        }
        if (onPiece) {
            wasSelected = held == cell;
            selected = cell;
            return Stroke.HOLD;
        }
        if (held == NO_CELL) {
            desk.edit(Edits.placed(board, used == Tool.RUNNER ? Side.RUNNER : Side.GUARDS, cell));
        }
        selected = held == NO_CELL ? cell : held;
        return Stroke.CARRY;
    }

    @Override
    public void drag(Spot spot) {
        Board board = desk.board();
        int cell = spot.cell();
        if (stroke == Stroke.GRAPH) {
            graphHand.drag(spot);
        }
        if (cell == NO_CELL) {
            return;
        }
        switch (stroke) {
            case NONE, GRAPH -> {}
            case WALL -> desk.edit(Edits.withWall(board, cell, adding));
            case ZONE -> desk.edit(zone == null ? board : Edits.painted(board, zone, cell, adding));
            case ERASE -> desk.edit(Edits.erased(board, cell));
            case HOLD, CARRY -> {
                Board moved = Edits.moved(board, selected, cell);
                if (!moved.equals(board)) {
                    desk.edit(moved);
                    selected = cell;
                    stroke = Stroke.CARRY;
                }
            }
        }
    }

    @Override
    public void release(Spot spot) {
        if (stroke == Stroke.GRAPH) {
            graphHand.release(spot);
        }
        selected = stroke == Stroke.HOLD && !wasSelected ? selected : NO_CELL;
        endStroke();
    }

    @Override
    public void drop() {
        selected = NO_CELL;
        graphHand.drop();
        endStroke();
    }

    private void endStroke() {
        stroke = Stroke.NONE;
        if (desk.inStroke()) {
            desk.endStroke();
        }
    }

    @Override
    public int selected() {
        return selected != NO_CELL && desk.board().occupied(selected) ? selected : graphHand.selected();
    }

    private boolean onGraph() {
        return desk.board().arena() instanceof Graph;
    }
}
