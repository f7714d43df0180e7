package cordon.web.board;

import cordon.app.Hand;
import cordon.app.Hand.Spot;
import cordon.app.board.Narrator;
import cordon.app.board.Session;
import cordon.game.Arena;
import cordon.game.Graph;
import cordon.game.Grid;
import cordon.game.Study;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import cordon.web.input.KeyCursor;
import cordon.web.input.Pointer;
import cordon.web.overlay.Overlay;
import cordon.web.paint.BoardPainter;
import cordon.web.paint.Scene;
import cordon.web.paint.Scene.Mark;
import cordon.web.paint.Surface;
import cordon.web.paint.Viewport;
import java.util.ArrayList;
import java.util.List;

/** The board itself and its legend: it composes the scene from the session, and paints it. */
final class BoardView implements View {
    private final Session session;
    private final El canvas = El.id("board");
    private final Surface surface = new Surface(canvas);
    private final Rows legend = new Rows(El.id("legend"), (row, index) -> {});
    private final Motion motion = new Motion();
    private final Pointer pointer;
    private final KeyCursor keys;
    private Viewport viewport = new Viewport(0, 0, 1, false);

    BoardView(Session session) {
        this.session = session;
        pointer = new Pointer(canvas, new BoardControls(session), () -> viewport);
        keys = new KeyCursor(canvas, new BoardControls(session));
    }

    @Override
    public void render() {
        Study study = session.desk().study();
        Arena arena = study.board().arena();
        canvas.flag("data-editing", session.hand() == session.editHand());
        El.id("board-frame")
                .attribute(
                        "style", arena instanceof Grid grid ? "--shape:" + grid.columns() + "/" + grid.rows() : null);
        El.id("board-summary").text(Narrator.board(study));

        Overlay overlay = Overlay.of(session);
        El.id("legend-caption").textOrHide(overlay.caption());
        legend.show(overlay.legend().size(), (row, index) -> {
            Overlay.Key key = overlay.legend().get(index);
            row.attribute("data-ink", key.ink().id()).find("b").text(key.sample());
            row.find("span").text(key.meaning());
        });

        List<Mark> marks = new ArrayList<>(overlay.marks());
        Spot looseEnd = session.editHand().graphHand().looseEnd();
        if (looseEnd != null) {
            marks.add(new Scene.Pull(session.hand().selected(), looseEnd.x(), looseEnd.y()));
        }
        if (keys.shown() && arena.size() > 0) {
            marks.add(new Scene.Cursor(keys.cell()));
            El.id("board-cursor").text(Narrator.cell(session, keys.cell()));
        }
        int held = session.moveHand().holding() ? session.moveHand().selected() : Hand.NO_CELL;
        Scene scene = new Scene(study.board(), motion.pieces(study, held, pointer.dragged()), marks);
        // A graph is fitted afresh only between strokes, or it would slide away under the pointer.
        boolean steady = arena instanceof Graph && session.desk().inStroke();
        surface.paint(List.of(scene, steady), pen -> {
            viewport = steady ? viewport : Viewport.fit(arena, pen, true);
            BoardPainter.paint(pen, viewport, scene);
        });
    }
}
