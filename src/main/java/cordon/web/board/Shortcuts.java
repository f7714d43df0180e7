package cordon.web.board;

import cordon.app.board.Session;
import cordon.format.BoardText;
import cordon.web.dom.Browser;
import cordon.web.dom.Dialog;
import cordon.web.dom.El;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** Keys that work anywhere on the Board tab: undo and redo, copy and paste, and stepping through the line. */
final class Shortcuts {
    private final Session session;
    private final BooleanSupplier inView;

    Shortcuts(Session session, TextDialog text, BooleanSupplier inView) {
        this.session = session;
        this.inView = inView;
        take("keydown", this::key);
        take("paste", event -> {
            text.load(Browser.pastedText(event));
            return true;
        });
        take("copy", event -> {
            if (Browser.hasSelection()) {
                return false;
            }
            Browser.setCopiedText(event, BoardText.write(session.desk().board()));
            return true;
        });
    }

    /** Offers the handler each event that nothing else has a use for. It says whether it took it. */
    private <E extends Event> void take(String type, Predicate<E> handler) {
        El.listen(HTMLDocument.current(), type, (E event) -> {
            boolean free = inView.getAsBoolean() && !Browser.isTaken(event) && !Dialog.anyOpen();
            if (free && handler.test(event)) {
                event.preventDefault();
            }
        });
    }

    private boolean key(KeyboardEvent event) {
        if (event.isAltKey()) {
            return false;
        }
        if (event.isCtrlKey() || event.isMetaKey()) {
            switch (event.getKey()) {
                case "z", "Z" -> {
                    if (event.isShiftKey()) {
                        session.redo();
                    } else {
                        session.undo();
                    }
                }
                case "y", "Y" -> session.redo();
                default -> {
                    return false;
                }
            }
            return true;
        }
        return session.walk().offered() && step(event.getKey());
    }

    private boolean step(String key) {
        switch (key) {
            case "ArrowLeft" -> session.walk().back();
            case "ArrowRight" -> session.walk().forward();
            case "Home" -> session.walk().goTo(0);
            case "End" -> session.walk().goTo(Integer.MAX_VALUE);
            default -> {
                return false;
            }
        }
        return true;
    }
}
