package cordon.web.board.library;

import cordon.app.Phrases;
import cordon.app.board.core.Mode;
import cordon.app.board.core.SavedBoards;
import cordon.app.board.library.Gallery;
import cordon.game.Study;
import cordon.web.board.core.HistorySteps;
import cordon.web.board.core.View;
import cordon.web.board.library.Cards.Card;
import cordon.web.dom.Dialog;
import cordon.web.dom.El;
import java.util.ArrayList;
import java.util.List;

/** The boards that can be opened: the gallery, and the user's own as saved in this browser. */
public final class LibraryDialog implements View {
    private final HistorySteps history;
    private final Dialog dialog = new Dialog("library-dialog");
    private final Cards galleryCards;
    private final Cards savedCards;
    private final List<Card> gallery = new ArrayList<>();
    private final List<Card> saved = new ArrayList<>();

    public LibraryDialog(SavedBoards savedBoards, HistorySteps history) {
        this.history = history;
        galleryCards = new Cards("gallery", study -> open(study, Mode.ANALYSE));
        savedCards = new Cards("saved-boards", study -> open(study, Mode.EDIT));
        El.id("library").onClick(() -> {
            gallery.clear();
            for (Gallery.Exhibit exhibit : Gallery.ALL) {
                gallery.add(new Card(
                        Study.of(exhibit.board()),
                        Phrases.verdict(exhibit.board(), exhibit.verdict()),
                        exhibit.lesson()));
            }
            saved.clear();
            for (Study study : savedBoards.newest(Integer.MAX_VALUE)) {
                saved.add(new Card(
                        study,
                        Phrases.title(study.board()),
                        Phrases.size(study.board().arena())));
            }
            dialog.open();
        });
    }

    private void open(Study study, Mode mode) {
        dialog.close();
        history.show(study, mode);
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
