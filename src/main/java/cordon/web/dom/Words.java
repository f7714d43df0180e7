package cordon.web.dom;

import cordon.text.Bundle;
import cordon.text.Message;
import org.teavm.jso.JSBody;

/** Words messages in the page's language, which is the {@code lang} of the document. */
public final class Words {
    private static final Bundle BUNDLE = new Bundle(key -> pattern(chinese() ? "zh" : "en", key));

    private Words() {}

    public static String say(Message message) {
        return BUNDLE.say(message);
    }

    public static String say(String key, Object... arguments) {
        return BUNDLE.say(key, arguments);
    }

    @JSBody(script = "return document.documentElement.lang !== 'en';")
    public static native boolean chinese();

    @JSBody(
            params = {"language", "key"},
            script = "return cordonMessages[language][key] || key;")
    private static native String pattern(String language, String key);
}
