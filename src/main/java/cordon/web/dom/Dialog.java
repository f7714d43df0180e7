package cordon.web.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** A modal {@code dialog}. Escape, its {@code .close} button and a press outside it all close it. */
public final class Dialog {
    private final El dialog;

    public Dialog(String id) {
        dialog = El.id(id);
        dialog.find(".close").onClick(this::close);
        dialog.on("pointerdown", (Event event) -> {
            if (event.getTarget() == dialog.element()) {
                close();
            }
        });
    }

    public static boolean anyOpen() {
        return HTMLDocument.current().querySelector("dialog[open]") != null;
    }

    public boolean isOpen() {
        return dialog.element().hasAttribute("open");
    }

    public void open() {
        if (!isOpen()) {
            showModal(dialog.element());
        }
    }

    public void close() {
        closeModal(dialog.element());
    }

    @JSBody(params = "dialog", script = "dialog.showModal();")
    private static native void showModal(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    private static native void closeModal(HTMLElement dialog);
}
