package cordon.web;

import cordon.app.Storage;
import cordon.text.Refusal;
import cordon.web.dom.El;
import cordon.web.dom.Wording;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The choice between English and Chinese. It follows the browser until the user makes it. */
final class Language {
    private static final String KEY = "cordon.language";

    private final Storage storage;
    private final El button = El.id("language");

    Language(Storage storage) {
        this.storage = storage;
        String chosen = stored();
        apply((chosen == null ? preferred() : chosen).startsWith("zh"));
        button.onClick(this::toggle);
    }

    private void toggle() {
        apply(!Wording.chinese());
        try {
            storage.set(KEY, Wording.chinese() ? "zh" : "en");
        } catch (Refusal unsaved) {
            // The choice lasts for this visit. Saving a board is what warns about storage.
        }
    }

    private @Nullable String stored() {
        try {
            return storage.get(KEY);
        } catch (Refusal blocked) {
            return null;
        }
    }

    private void apply(boolean chinese) {
        El.root().attribute("lang", chinese ? "zh-Hans" : "en");
        button.attribute("lang", chinese ? "en" : "zh-Hans");
        Wording.translate(El.root());
    }

    @JSBody(script = "return navigator.language || 'en';")
    private static native String preferred();
}
