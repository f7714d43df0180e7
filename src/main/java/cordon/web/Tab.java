package cordon.web;

import cordon.format.link.Fields;
import cordon.text.Message;
import org.jspecify.annotations.Nullable;

/** One of the page's tabs. Its markup is the element {@code ID-tab}, and its button is {@code show-ID}. */
public interface Tab {
    /** Also the {@code tab} field of its links. */
    String id();

    /** Draws the tab's state. It is called only while the tab is in view. */
    void render();

    /** The fragment of a link to what the tab shows, or null in the middle of a gesture. */
    @Nullable
    String fragment();

    /** Shows what a link holds, or throws a {@link cordon.text.Refusal} and changes nothing. */
    void open(Fields fields);

    /** What to say of its link when it is shared. */
    default Message shareHint() {
        return Message.of("share.hint");
    }

    /** Whether a worker is about to reply, so that waiting a frame would save a flicker. */
    default boolean expectsReply() {
        return false;
    }
}
