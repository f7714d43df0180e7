package cordon.web.board;

import cordon.app.board.Session;
import cordon.app.board.Session.Mode;
import cordon.game.Grid;
import cordon.game.Study;
import cordon.web.dom.Dialog;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import cordon.web.paint.Scene;
import cordon.web.paint.Surface;
import java.util.ArrayList;
import java.util.List;

/** The boards that can be opened: the user's own, as saved in this browser. */
final class LibraryDialog implements View {
    private final Dialog dialog = new Dialog("library-dialog");
    private final List<Surface> thumbnails = new ArrayList<>();
    private final Rows cards;
    private List<Study> saved = List.of();

    LibraryDialog(Session session, BoardTab tab) {
        cards = new Rows(El.id("saved-boards"), (card, index) -> {
            thumbnails.add(index, new Surface(card.find("canvas")));
            card.find("button").onClick(() -> {
                dialog.close();
                tab.show(saved.get(index), Mode.EDIT);
            });
        });
        El.id("library").onClick(() -> {
            saved = session.shelf().newest(Integer.MAX_VALUE);
            dialog.open();
        });
    }

    @Override
    public void render() {
        if (!dialog.isOpen()) {
            return;
        }
        El.id("saved-none").shown(saved.isEmpty());
        cards.show(saved.size(), (card, index) -> {
            Study study = saved.get(index);
            Grid grid = (Grid) study.board().arena();
            card.find("strong").text(study.board().preset().title());
            card.find("small").text(grid.rows() + " × " + grid.columns());
            thumbnails.get(index).thumbnail(Scene.of(study.board(), study.position()));
        });
    }
}
