package cordon.app;

import cordon.format.link.AnswerFields;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a contestant's program answered for the game that a link opened. It is shown, and stays in the address, whenever
 * that game is in view: an edit puts it away, and undo brings it back.
 */
public final class ProgramAnswer {
    private final Supplier<Object> game;
    private @Nullable AnswerFields answer;
    private @Nullable Object answered;

    /** The supplier gives all that the answer to the game in view depends on. */
    public ProgramAnswer(Supplier<Object> game) {
        this.game = game;
    }

    /** Takes the fields of the link that has just been opened, or null if it had none. */
    public void opened(@Nullable AnswerFields fields) {
        answer = fields;
        answered = fields == null ? null : game.get();
    }

    public @Nullable AnswerFields inView() {
        return answered != null && answered.equals(game.get()) ? answer : null;
    }

    /** The fragment of a link to the game in view, with its answer if it has one. */
    public String addTo(String fragment) {
        AnswerFields shown = inView();
        return shown == null ? fragment : shown.addTo(fragment);
    }
}
