package cordon.web.board;

import cordon.app.Phrases;
import cordon.app.board.Gallery;
import cordon.app.board.Mode;
import cordon.app.board.Session;
import cordon.game.Study;
import cordon.web.board.Cards.Card;
import cordon.web.dom.Dialog;
import cordon.web.dom.El;
import java.util.ArrayList;
import java.util.List;

/** The boards that can be opened: the gallery, and the user's own as saved in this browser. */
final class LibraryDialog implements View {
    private final Dialog dialog = new Dialog("library-dialog");
    private final Cards galleryCards;
    private final Cards savedCards;
    private final List<Card> gallery = new ArrayList<>();
    private final List<Card> saved = new ArrayList<>();

    LibraryDialog(Session session, BoardTab tab) {
        galleryCards = new Cards("gallery", study -> open(tab, study, Mode.ANALYSE));
        savedCards = new Cards("saved-boards", study -> open(tab, study, Mode.EDIT));
        El.id("library").onClick(() -> {
            gallery.clear();
            for (Gallery.Exhibit exhibit : Gallery.ALL) {
                gallery.add(new Card(
                        Study.of(exhibit.board()),
                        Phrases.verdict(exhibit.board(), exhibit.verdict()),
                        exhibit.lesson()));
            }
            saved.clear();
            for (Study study : session.shelf().newest(Integer.MAX_VALUE)) {
                saved.add(new Card(
                        study,
                        Phrases.title(study.board()),
                        Phrases.size(study.board().arena())));
            }
            dialog.open();
        });
    }

    private void open(BoardTab tab, Study study, Mode mode) {
        dialog.close();
        tab.show(study, mode);
    }

    @Override
    public void render() {
        if (dialog.isOpen()) {
            El.id("saved-none").shown(saved.isEmpty());
            galleryCards.show(gallery);
            savedCards.show(saved);
        }
    }
}
