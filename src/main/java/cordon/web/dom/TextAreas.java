package cordon.web.dom;

import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** Points at places in a text area. */
public final class TextAreas {
    private TextAreas() {}

    public static void selectAll(El area) {
        area.focus();
        ((HTMLTextAreaElement) area.element()).select();
    }

    /** Selects a line, counted from 1, and scrolls to it. The area must not wrap its lines. */
    public static void selectLine(El area, int line) {
        HTMLTextAreaElement field = (HTMLTextAreaElement) area.element();
        String text = field.getValue();
        int start = 0;
        int lines = 1;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            if (++lines <= line) {
                start = end + 1;
            }
        }
        int end = text.indexOf('\n', start);
        field.focus();
        field.setSelectionRange(start, end < 0 ? text.length() : end);
        field.setScrollTop((int) ((line - 0.5) / lines * field.getScrollHeight()) - field.getClientHeight() / 2);
    }
}
