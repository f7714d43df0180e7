package cordon.web.tab;

import cordon.format.link.Fields;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of the page's tabs. Its markup is the element {@code ID-tab}, and its button is {@code show-ID}. */
public interface Tab {

    /** Draws the tab's state. It is called only while the tab is in view. */
    void render();

    /** The fragment of a link to what the tab shows, or null in the middle of a gesture. */
    @Nullable
    String fragment();

    /** The fragment of a link to send to someone else. */
    default @Nullable String fragmentToShare() {
        return fragment();
    }

    /** The id of the saved item in view. The browser's history keeps it beside the link. */
    String itemId();

    /** How many items the tab has opened. Whenever this grows, the page pushes a history entry. */
    int openings();

    /**
     * Shows what a link holds, or throws a {@link Refusal} and changes nothing.
     *
     * @param itemId what the history kept beside the link, or null for a link from elsewhere
     */
    void open(Fields fields, @Nullable String itemId);

    /** What to say of its link when it is shared. */
    default Message shareHint() {
        return Message.of("share.hint");
    }

    /** Whether a worker is about to reply, so that waiting a frame would save a flicker. */
    default boolean expectsReply() {
        return false;
    }

    /** Runs a command that opens a link, and gives its refusal if there is one. */
    static Optional<Refusal> attempt(Runnable opening) {
        try {
            opening.run();
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal);
        }
    }
}
