package cordon.web.dom;

import cordon.app.Storage;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSObjects;

/** The browser's {@code localStorage}, which throws when it is blocked or full. */
public final class LocalStorage implements Storage {
    @Override
    public @Nullable String get(String key) {
        try {
            return Window.current().getLocalStorage().getItem(key);
        } catch (RuntimeException blocked) {
            throw new Refusal(Message.of("storage.blocked"));
        }
    }

    @Override
    public void set(String key, String value) {
        // Reading fails only if storage is blocked, which gets the other message.
        get(key);
        try {
            Window.current().getLocalStorage().setItem(key, value);
        } catch (RuntimeException full) {
            throw new Refusal(Message.of("storage.full"));
        }
    }

    /** There are none if storage is blocked. */
    public List<String> keys() {
        try {
            return List.of(JSObjects.keys(Window.current().getLocalStorage()));
        } catch (RuntimeException blocked) {
            return List.of();
        }
    }
}
