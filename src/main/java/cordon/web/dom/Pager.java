package cordon.web.dom;

import cordon.text.Message;
import java.util.function.IntConsumer;

/** Turns the pages of a long list, which are counted from 0. Its markup is {@code pager.html}. */
public final class Pager {
    private final String prefix;
    private final El field;
    /** The page that the field last showed, so that a redraw leaves alone what is being typed. */
    private int shown = -1;

    /** {@code turnTo} may be given a page that does not exist. */
    public Pager(String prefix, IntConsumer turnTo) {
        this.prefix = prefix;
        field = El.id(prefix + "page");
        El.id(prefix + "previous").onClick(() -> turn(shown - 1, turnTo));
        El.id(prefix + "next").onClick(() -> turn(shown + 1, turnTo));
        field.onChange(text -> turn(field.number() - 1, turnTo));
    }

    private void turn(int page, IntConsumer turnTo) {
        shown = page;
        field.value(String.valueOf(page + 1));
        turnTo.accept(page);
    }

    public void show(int page, int pages) {
        El.id(prefix + "pager").shown(pages > 1);
        El.id(prefix + "pages").text(Message.of("pager.pages", pages));
        El.id(prefix + "previous").enabled(page > 0);
        El.id(prefix + "next").enabled(page < pages - 1);
        if (shown != page) {
            shown = page;
            field.value(String.valueOf(page + 1));
        }
    }
}
