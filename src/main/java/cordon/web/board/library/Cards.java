package cordon.web.board.library;

import cordon.app.scene.Scene;
import cordon.game.Study;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import cordon.web.paint.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A grid of boards, each a thumbnail with a title and a line of text, that opens on a click. */
final class Cards {
    record Card(Study study, Message title, Message text) {}

    private final List<Surface> thumbnails = new ArrayList<>();
    private final Rows rows;
    private List<Card> cards = List.of();

    Cards(String id, Consumer<Study> open) {
        rows = new Rows(El.id(id), (row, index) -> {
            thumbnails.add(index, new Surface(row.find("canvas")));
            row.find("button").onClick(() -> open.accept(cards.get(index).study()));
        });
    }

    void show(List<Card> shown) {
        cards = shown;
        rows.show(cards.size(), (row, index) -> {
            Card card = cards.get(index);
            row.find("strong").text(card.title());
            row.find("small").text(card.text());
            thumbnails
                    .get(index)
                    .thumbnail(Scene.of(card.study().board(), card.study().position()));
        });
    }
}
