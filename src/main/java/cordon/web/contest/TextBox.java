package cordon.web.contest;

import cordon.app.contest.Excerpt;
import cordon.text.Message;
import cordon.web.dom.Browser;
import cordon.web.dom.El;
import java.util.function.Consumer;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** A text area for a text of any length, which marks the line at fault without disturbing someone who is typing. */
final class TextBox {
    private final El area;
    private final El caption;
    private final HTMLTextAreaElement field;
    private final Consumer<String> edit;
    private Excerpt excerpt = Excerpt.whole("");

    /** The whole text that the excerpt is of. */
    private String text = "";

    private int marked;

    /** Whether the last change was typed, in which case the view stays where the caret is. */
    private boolean typing;

    /** The box is the element {@code ID}, and {@code ID-part} says when it shows only a part. */
    TextBox(String id, Consumer<String> edit) {
        this.edit = edit;
        area = El.id(id);
        caption = El.id(id + "-part");
        field = (HTMLTextAreaElement) area.element();
        area.on("beforeinput", event -> dropUnseenIfAllSelected());
        area.on("input", event -> change(area.value()));
        area.on("keydown", event -> typing = true);
        area.on("paste", this::paste);
    }

    /** Whoever selects everything means the whole text, not just the part in view. */
    private void dropUnseenIfAllSelected() {
        int length = area.value().length();
        if (length > 0 && field.getSelectionEnd() - field.getSelectionStart() == length) {
            excerpt = Excerpt.whole(excerpt.shown());
        }
    }

    /** A huge paste is taken over before the browser lays it out. */
    private void paste(Event event) {
        typing = false;
        String pasted = Browser.pastedText(event);
        if (pasted.length() > Excerpt.WHOLE_LENGTH) {
            event.preventDefault();
            dropUnseenIfAllSelected();
            String old = area.value();
            change(old.substring(0, field.getSelectionStart()) + pasted + old.substring(field.getSelectionEnd()));
        }
    }

    private void change(String shown) {
        excerpt = excerpt.edited(shown);
        text = excerpt.text();
        if (shown.length() > Excerpt.WHOLE_LENGTH) {
            show(excerpt.firstLine());
        }
        edit.accept(text);
    }

    private void show(int line) {
        excerpt = Excerpt.around(text, line);
        area.value(excerpt.shown());
        field.setScrollTop(0);
        typing = false;
        marked = 0;
    }

    /** Shows a text, with a line marked unless that is 0. */
    void render(String wanted, int line) {
        if (!wanted.equals(text) || (line != marked && line > 0 && !typing && !excerpt.holds(line))) {
            text = wanted;
            show(line);
        }
        if (line != marked && line > 0) {
            int row = excerpt.row(line);
            field.getStyle().setProperty("--row", String.valueOf(row));
            if (!typing) {
                int rows = excerpt.row(Integer.MAX_VALUE) + 1;
                field.setScrollTop((int) ((row + 0.5) / rows * field.getScrollHeight()) - field.getClientHeight() / 2);
            }
        }
        marked = line;
        area.flag("data-marked", line > 0 && excerpt.holds(line));
        caption.textOrHide(excerpt.partial() ? Message.of("contest.text.part", excerpt.firstLine()) : null);
    }
}
