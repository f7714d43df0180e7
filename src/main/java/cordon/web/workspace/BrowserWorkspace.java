package cordon.web.workspace;

import cordon.app.workspace.OpenItem;
import cordon.app.workspace.Workspace;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.dom.Embedding;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;

/** Joins the workspace to the browser. */
public final class BrowserWorkspace {
    private BrowserWorkspace() {}

    public static Workspace open(Consumer<Message> warn) {
        return new Workspace(
                Embedding.isOn() ? new NoItems() : new StoredItems(), new HeldItems(), System::currentTimeMillis, warn);
    }

    /** Keeps what a tab has in view safe whenever another browser tab saves something. */
    public static void watch(OpenItem<?> item) {
        El.listen(Window.current(), "storage", event -> item.keepApart());
    }
}
