package cordon.web.learn.figure;

import cordon.app.learn.steps.Shelf;
import cordon.app.learn.steps.Tile;
import cordon.app.scene.Scene;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import cordon.web.dom.Wording;
import cordon.web.paint.Thumbnails;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A titled row of small boards. A click on one goes to the step that settles it. */
final class ShelfView {
    private final El shelf;
    private final Rows rows;
    private final Thumbnails thumbnails = new Thumbnails();
    private List<Tile> tiles = List.of();

    ShelfView(String id, IntConsumer choose) {
        shelf = El.id(id);
        rows = new Rows(
                shelf.find("ol"),
                (row, index) -> row.find("button")
                        .onClick(() -> choose.accept(tiles.get(index).number())));
    }

    /** Hides the row for null. */
    void show(@Nullable Shelf shown) {
        shelf.shown(shown != null);
        tiles = shown == null ? List.of() : shown.tiles();
        if (shown == null) {
            return;
        }
        shelf.find("h3")
                .text(shown.more() == 0 ? shown.title() : Message.of("shelf.more", shown.title(), tiles.size()));
        rows.show(tiles.size(), (row, index) -> {
            Tile tile = tiles.get(index);
            row.attribute("data-ink", tile.ink().id())
                    .attribute("data-look", tile.look().name());
            row.find("button").label(Wording.say("tile.name", tile.name(), tile.label()));
            row.find("small").textOrHide(tile.before());
            row.find("b").text(tile.label());
        });
    }

    /** Scrolls a container to the first tile that the step is about. */
    void revealIn(El container) {
        for (int i = 0; i < tiles.size(); i++) {
            if (tiles.get(i).look() == Tile.Look.ACTIVE) {
                container.reveal(rows.get(i));
                return;
            }
        }
    }

    /** Painting measures the canvases, so it comes after all that changes the layout. */
    void paint() {
        List<El> canvases = new ArrayList<>();
        List<Scene> scenes = new ArrayList<>();
        for (int i = 0; i < tiles.size(); i++) {
            canvases.add(rows.get(i).find("canvas"));
            scenes.add(tiles.get(i).scene());
        }
        thumbnails.paint(canvases, scenes);
    }
}
