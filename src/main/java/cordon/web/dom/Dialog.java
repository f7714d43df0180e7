package cordon.web.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** A modal {@code dialog}. Escape, its {@code .close} button, a press outside it and going Back all close it. */
public final class Dialog {
    private final El dialog;

    public Dialog(String id) {
        this(El.id(id));
        El.listen(Window.current(), "popstate", event -> close());
    }

    private Dialog(El dialog) {
        this.dialog = dialog;
        dialog.find(".close").onClick(this::close);
        dialog.on("pointerdown", (Event event) -> {
            if (event.getTarget() == dialog.element()) {
                close();
            }
        });
    }

    /** A dialog that going Back leaves open, because it may hold work that is kept nowhere else. */
    public static Dialog keptOnBack(String id) {
        return new Dialog(El.id(id));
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
