package cordon.web.workspace;

import cordon.app.workspace.OpenItem;
import cordon.web.dom.Browser;
import cordon.web.dom.Dialog;
import cordon.web.dom.El;
import cordon.web.tab.TabHost;
import java.util.List;
import java.util.function.BiConsumer;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.InputEvent;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** A tab's Undo and Redo: the buttons {@code PREFIXundo} and {@code PREFIXredo}, and their keys. */
public final class UndoControls {
    /** The fields that keep the browser's own undo. A field whose text belongs to the item has {@code data-in-item}. */
    private static final String OWN_UNDO = ":is(textarea, input:not([type]), input[type=number]):not([data-in-item])";

    private final OpenItem<?> item;
    private final El undoButton;
    private final El redoButton;

    public UndoControls(String prefix, OpenItem<?> item, TabHost host, Runnable undo, Runnable redo) {
        this.item = item;
        undoButton = El.id(prefix + "undo").onClick(undo);
        redoButton = El.id(prefix + "redo").onClick(redo);
        BiConsumer<Event, Boolean> take = (event, back) -> {
            if (host.inView() && !Dialog.anyOpen() && !Browser.comesFrom(event, OWN_UNDO)) {
                event.preventDefault();
                (back ? undo : redo).run();
            }
        };
        El.listen(HTMLDocument.current(), "keydown", (KeyboardEvent event) -> {
            boolean command = (event.isCtrlKey() || event.isMetaKey()) && !event.isAltKey();
            if (command && List.of("z", "Z", "y", "Y").contains(event.getKey())) {
                take.accept(event, List.of("z", "Z").contains(event.getKey()) && !event.isShiftKey());
            }
        });
        // Undo in a text box's menu, and a shake of the phone, arrive as this.
        El.listen(HTMLDocument.current(), "beforeinput", (InputEvent event) -> {
            if (event.getInputType().startsWith("history")) {
                take.accept(event, event.getInputType().equals("historyUndo"));
            }
        });
    }

    public void render() {
        item.markSeen();
        undoButton.enabled(item.canUndo());
        redoButton.enabled(item.canRedo());
    }
}
