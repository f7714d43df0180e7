package cordon.web.board;

import cordon.app.board.Session;
import cordon.app.board.Session.Mode;
import cordon.game.Grid;
import cordon.game.Study;
import cordon.web.dom.El;
import cordon.web.paint.BoardPainter;
import cordon.web.paint.Scene;
import cordon.web.paint.Scene.Mark;
import cordon.web.paint.Surface;
import cordon.web.paint.Viewport;
import java.util.List;

/** The board itself: it composes the scene from the session, and paints it. */
final class BoardView implements View {
    private final Session session;
    private final El canvas = El.id("board");
    private final Surface surface = new Surface(canvas);
    private final Motion motion = new Motion();
    private final Pointer pointer;
    private final KeyCursor keys;
    private Viewport viewport = new Viewport(0, 0, 1, false);

    BoardView(Session session) {
        this.session = session;
        pointer = new Pointer(canvas, session, () -> viewport);
        keys = new KeyCursor(canvas, session);
    }

    @Override
    public void render() {
        Study study = session.desk().study();
        Grid grid = (Grid) study.board().arena();
        canvas.flag("data-editing", session.mode() == Mode.EDIT);
        El.id("board-frame").attribute("style", "--shape:" + grid.columns() + "/" + grid.rows());
        List<Mark> marks = MoveMarks.of(session);
        if (keys.shown()) {
            marks.add(new Scene.Cursor(keys.cell()));
        }
        keys.describe();
        int held = session.holdingPiece() ? session.hand().selected() : -1;
        Scene scene = new Scene(study.board(), motion.pieces(study, held, pointer.dragged()), marks);
        surface.paint(scene, pen -> {
            viewport = Viewport.fit(grid, pen, true);
            BoardPainter.paint(pen, viewport, scene);
        });
    }
}
