package cordon.web.dom;

import cordon.text.Bundle;
import cordon.text.Message;
import org.teavm.jso.JSBody;

/** Words messages in the page's language, which is the {@code lang} of the document. */
public final class Wording {
    private static final Bundle BUNDLE = new Bundle(key -> pattern(chinese() ? 1 : 0, key));

    private Wording() {}

    public static String say(Message message) {
        return BUNDLE.say(message);
    }

    public static String say(String key, Object... arguments) {
        return BUNDLE.say(key, arguments);
    }

    /**
     * Words the markup within an element: {@code data-t} names its text, {@code data-t-label} its accessible name,
     * {@code data-t-tip} that name and a tooltip, and {@code data-t-placeholder} its placeholder.
     */
    public static void translate(El within) {
        for (El element : within.all("[data-t]")) {
            element.text(say(element.attribute("data-t")));
        }
        for (El element : within.all("[data-t-label]")) {
            element.attribute("aria-label", say(element.attribute("data-t-label")));
        }
        for (El element : within.all("[data-t-tip]")) {
            element.label(say(element.attribute("data-t-tip")));
        }
        for (El element : within.all("[data-t-placeholder]")) {
            element.attribute("placeholder", say(element.attribute("data-t-placeholder")));
        }
    }

    @JSBody(script = "return document.documentElement.lang !== 'en';")
    public static native boolean chinese();

    @JSBody(
            params = {"language", "key"},
            script = "return key in cordonMessages ? cordonMessages[key][language] : key;")
    private static native String pattern(int language, String key);
}
