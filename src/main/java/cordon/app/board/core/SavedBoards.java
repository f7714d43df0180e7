package cordon.app.board.core;

import cordon.app.Storage;
import cordon.format.link.StudyLink;
import cordon.format.link.Values;
import cordon.game.Study;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The user's recent boards, newest first, each stored as its link.
 *
 * <p>A saved board is replaced only by its own next state. So an opened link, or a second browser tab, adds a board and
 * overwrites none. Entries that cannot be read, such as those of a newer version, are left in place.
 */
public final class SavedBoards {
    private static final String KEY = "cordon.boards";
    private static final int ROOM = 30;

    private final Storage storage;
    private final Consumer<Refusal> warn;
    private boolean warned;

    /** A saved board that the edits have merely passed through, and so must not replace. */
    private String passing = "";

    /** The first failure of storage is passed to {@code warn}; work goes on without it. */
    public SavedBoards(Storage storage, Consumer<Refusal> warn) {
        this.storage = storage;
        this.warn = warn;
    }

    /** Up to so many of the saved boards. */
    public List<Study> newest(int most) {
        List<Study> studies = new ArrayList<>();
        for (String link : links()) {
            try {
                if (studies.size() < most) {
                    studies.add(StudyLink.read(link));
                }
            } catch (Refusal unreadable) {
                // It stays in storage for a version that can read it.
            }
        }
        return studies;
    }

    /** Follows a change. Merely stepping through someone else's board does not make it the user's work. */
    void update(Study before, Study after) {
        List<String> links = links();
        String old = StudyLink.write(before);
        if ((!old.equals(passing) && links.remove(old)) || !before.board().equals(after.board())) {
            String next = StudyLink.write(after);
            passing = links.contains(next) ? next : "";
            putFirst(after, links);
        }
    }

    /** Follows a change only if the study is saved already. */
    void replace(Study before, Study after) {
        List<String> links = links();
        if (links.remove(StudyLink.write(before))) {
            putFirst(after, links);
        }
    }

    void add(Study study) {
        putFirst(study, links());
    }

    private void putFirst(Study study, List<String> links) {
        String link = StudyLink.write(study);
        links.remove(link);
        links.add(0, link);
        try {
            storage.set(KEY, String.join("\n", links.subList(0, Math.min(ROOM, links.size()))));
        } catch (Refusal refusal) {
            fail(refusal);
        }
    }

    private List<String> links() {
        try {
            String stored = storage.get(KEY);
            return stored == null ? new ArrayList<>() : Values.split(stored, '\n');
        } catch (Refusal refusal) {
            fail(refusal);
            return new ArrayList<>();
        }
    }

    private void fail(Refusal refusal) {
        if (!warned) {
            warned = true;
            warn.accept(refusal);
        }
    }
}
