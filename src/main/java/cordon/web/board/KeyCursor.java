package cordon.web.board;

import cordon.app.Hand.Spot;
import cordon.app.board.EditHand.Tool;
import cordon.app.board.Session;
import cordon.game.Arena;
import cordon.game.Graph;
import cordon.web.dom.Browser;
import cordon.web.dom.El;
import java.util.Map;
import org.teavm.jso.dom.events.KeyboardEvent;

/** The keyboard on the board: a cursor that arrows move, and that a screen reader hears. */
final class KeyCursor {
    private record Heading(int right, int down) {}

    private static final Map<String, Heading> ARROWS = Map.of(
            "ArrowLeft", new Heading(-1, 0),
            "ArrowRight", new Heading(1, 0),
            "ArrowUp", new Heading(0, -1),
            "ArrowDown", new Heading(0, 1));

    private static final Map<String, Tool> STAMPS = Map.of(
            "w",
            Tool.BUILD,
            "W",
            Tool.BUILD,
            "#",
            Tool.BUILD,
            "x",
            Tool.RUNNER,
            "X",
            Tool.RUNNER,
            "o",
            Tool.GUARD,
            "O",
            Tool.GUARD,
            ".",
            Tool.ERASE,
            "Delete",
            Tool.ERASE,
            "Backspace",
            Tool.ERASE);

    private final El canvas;
    private final Session session;
    private int cell;

    /** Whether the keyboard, not the pointer, was last used on the board. */
    private boolean inUse;

    /** Whether Shift and the arrows are dragging. */
    private boolean dragging;

    KeyCursor(El canvas, Session session) {
        this.canvas = canvas;
        this.session = session;
        canvas.on("focus", event -> inUse = Browser.focusVisible(canvas.element()));
        canvas.on("pointerdown", event -> inUse = false);
        canvas.on("blur", event -> endDrag());
        canvas.on("keyup", (KeyboardEvent event) -> {
            if (!event.isShiftKey()) {
                endDrag();
            }
        });
        canvas.on("keydown", (KeyboardEvent event) -> {
            if (!event.isCtrlKey()
                    && !event.isMetaKey()
                    && !event.isAltKey()
                    && handle(event.getKey(), event.isShiftKey())) {
                inUse = true;
                event.preventDefault();
            }
        });
    }

    boolean shown() {
        return inUse && canvas.focused();
    }

    int cell() {
        return Math.min(cell, arena().size() - 1);
    }

    private boolean handle(String key, boolean shift) {
        Heading heading = ARROWS.get(key);
        Tool stamp = STAMPS.get(key);
        // After a click, the arrows step through the line, as they do elsewhere on the page.
        if (heading != null && (inUse || !session.walk().offered())) {
            step(heading, shift);
        } else if (key.equals(" ") || key.equals("Enter")) {
            endDrag();
            if (inUse && cell() >= 0) {
                session.hand().press(spot());
                session.hand().release(spot());
            }
        } else if (stamp != null && inUse && session.hand() == session.editHand()) {
            int size = arena().size();
            session.editHand().stamp(stamp, cell());
            cell = arena().size() > size ? size : cell;
        } else if (key.equals("Escape") && inUse) {
            session.hand().drop();
        } else {
            return false;
        }
        return true;
    }

    private void step(Heading heading, boolean shift) {
        if (cell() < 0) {
            return;
        }
        boolean onVertex = arena() instanceof Graph
                && session.hand() == session.editHand()
                && !session.desk().board().occupied(cell());
        if (shift && !dragging && onVertex && session.editHand().tool() == Tool.BUILD) {
            session.editHand().graphHand().nudge(cell(), heading.right(), heading.down());
            return;
        }
        if (shift && !dragging) {
            dragging = true;
            session.hand().press(spot());
        }
        cell = arena().neighbour(cell(), heading.right(), heading.down());
        if (dragging) {
            session.hand().drag(spot());
        }
    }

    private void endDrag() {
        if (dragging && cell() >= 0) {
            dragging = false;
            session.hand().release(spot());
        }
    }

    private Spot spot() {
        return new Spot(cell(), arena().x(cell()), arena().y(cell()));
    }

    private Arena arena() {
        return session.desk().board().arena();
    }
}
