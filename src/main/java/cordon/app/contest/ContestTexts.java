package cordon.app.contest;

import cordon.app.Storage;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.List;

/** The contestant's two texts. They survive a reload, and a text that is replaced whole can be brought back. */
public final class ContestTexts {
    private static final String INPUT_KEY = "cordon.contest.input";
    private static final String OUTPUT_KEY = "cordon.contest.output";
    private static final String EARLIER = ".earlier";
    private static final int MOST_EARLIER = 8;

    /** Storage is small, and the Board tab needs its share. */
    private static final int LONGEST_SAVED = 200_000;

    /**
     * An input and a program's output for it.
     *
     * @param shrunk whether Cordon made the input from a failing board
     */
    public record Pair(String input, String output, boolean shrunk) {}

    private final Storage storage;
    private final List<Pair> earlier = new ArrayList<>();
    private Pair current = new Pair("", "", false);
    private boolean unsaved;

    ContestTexts(Storage storage) {
        this.storage = storage;
        try {
            current = new Pair(stored(INPUT_KEY), stored(OUTPUT_KEY), false);
            Pair before = new Pair(stored(INPUT_KEY + EARLIER), stored(OUTPUT_KEY + EARLIER), false);
            if (!before.input().isEmpty() || !before.output().isEmpty()) {
                earlier.add(before);
            }
        } catch (Refusal blocked) {
            // There is nothing to lose yet. The first text to be saved brings the warning.
        }
    }

    public Pair current() {
        return current;
    }

    public boolean canGoBack() {
        return !earlier.isEmpty();
    }

    /** Whether a reload would lose a text, because it is large or storage refuses it. */
    public boolean unsaved() {
        return unsaved;
    }

    void edit(Pair edited) {
        current = edited;
        unsaved = Math.max(edited.input().length(), edited.output().length()) > LONGEST_SAVED;
        try {
            storage.set(INPUT_KEY, unsaved ? "" : edited.input());
            storage.set(OUTPUT_KEY, unsaved ? "" : edited.output());
            saveEarlier();
        } catch (Refusal refused) {
            unsaved = true;
        }
    }

    void replace(Pair next) {
        boolean loses = (!current.input().isEmpty() && !current.input().equals(next.input()))
                || (!current.output().isEmpty() && !current.output().equals(next.output()));
        if (loses) {
            earlier.add(current);
        }
        if (earlier.size() > MOST_EARLIER) {
            earlier.remove(0);
        }
        edit(next);
    }

    void goBack() {
        if (canGoBack()) {
            edit(earlier.remove(earlier.size() - 1));
        }
    }

    /** Keeps the last texts that were the contestant's own, so that they can be brought back after a reload too. */
    private void saveEarlier() {
        Pair own = new Pair("", "", false);
        for (Pair pair : earlier) {
            own = pair.shrunk() || pair.input().length() + pair.output().length() > LONGEST_SAVED ? own : pair;
        }
        storage.set(INPUT_KEY + EARLIER, own.input());
        storage.set(OUTPUT_KEY + EARLIER, own.output());
    }

    private String stored(String key) {
        String text = storage.get(key);
        return text == null ? "" : text;
    }
}
