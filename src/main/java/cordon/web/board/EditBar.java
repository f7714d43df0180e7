package cordon.web.board;

import cordon.app.board.Desk;
import cordon.app.board.EditHand.Tool;
import cordon.app.board.Edits;
import cordon.app.board.Mode;
import cordon.app.board.Session;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Preset;
import cordon.game.Side;
import cordon.web.dom.Choice;
import cordon.web.dom.El;
import cordon.web.dom.Wording;
import cordon.web.paint.Glyphs;
import cordon.web.paint.Surface;
import java.util.Random;

/** The bar under the board in the editor: tools, size, and commands on the whole board. */
final class EditBar implements View {
    private final Session session;
    private final Desk desk;
    private final Choice<Tool> tools;
    private final GridSize size;
    private final Surface runnerIcon = new Surface(El.id("tool-runner").find("canvas"));
    private final Surface guardIcon = new Surface(El.id("tool-guard").find("canvas"));

    EditBar(Session session) {
        this.session = session;
        desk = session.desk();
        tools = new Choice<>("tools", Tool.values(), session.editHand()::choose);
        size = new GridSize("", desk);
        Random random = new Random();
        El.id("rest-stay").onClick(session.moveHand()::finish);
        El.id("undo").onClick(session::undo);
        El.id("redo").onClick(session::redo);
        El.id("random").onClick(() -> desk.edit(Edits.shuffled(desk.board(), random)));
        El.id("clear").onClick(() -> desk.edit(Edits.cleared(desk.board())));
    }

    @Override
    public void render() {
        Board board = desk.board();
        El.id("edit-bar").shown(session.mode() == Mode.EDIT);
        boolean graph = board.arena() instanceof Graph;
        tools.show(session.editHand().tool());
        tools.button(Tool.BUILD).flag("data-graph", graph).label(Wording.say(graph ? "edit.vertex" : "edit.wall"));
        tools.button(Tool.EDGE).shown(graph);
        tools.button(Tool.ARROW).shown(graph);
        El.id("tidy").shown(graph);
        El.id("grid-size").shown(!graph);
        El.id("joint-bar")
                .shown(session.mode() != Mode.EDIT
                        && !session.moveHand().planned().isEmpty());
        showPieceTool(Tool.RUNNER, runnerIcon, board, Side.RUNNER);
        showPieceTool(Tool.GUARD, guardIcon, board, Side.GUARDS);
        size.show();
        El.id("undo").enabled(desk.canUndo());
        El.id("redo").enabled(desk.canRedo());
    }

    private void showPieceTool(Tool tool, Surface icon, Board board, Side side) {
        Preset preset = board.preset();
        tools.button(tool)
                .label(Wording.say("edit.place", preset.piece(side)))
                .flag("data-wanted", board.missing(side) > 0);
        icon.paint(preset, pen -> Glyphs.piece(pen, preset, side, pen.width() / 2, pen.height() / 2, pen.width()));
    }
}
