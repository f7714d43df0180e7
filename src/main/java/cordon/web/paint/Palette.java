package cordon.web.paint;

import cordon.web.dom.El;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.EventTarget;

/** The style sheet's custom properties, read once for each theme. */
public final class Palette {
    private static final Map<String, String> COLOURS = new HashMap<>();
    private static int edition;

    static {
        El.listen(darkScheme(), "change", event -> {
            COLOURS.clear();
            edition++;
        });
    }

    private Palette() {}

    /** The value of the property {@code --name}. */
    public static String get(String name) {
        String colour = COLOURS.get(name);
        if (colour == null) {
            colour = property("--" + name).trim();
            COLOURS.put(name, colour);
        }
        return colour;
    }

    /** Paints in the light colours, whatever the theme. */
    public static void onPaper(Runnable painting) {
        El.root().flag("data-paper", true);
        COLOURS.clear();
        painting.run();
        El.root().flag("data-paper", false);
        COLOURS.clear();
    }

    /** Changes whenever the colours do. */
    static int edition() {
        return edition;
    }

    @JSBody(script = "return matchMedia('(prefers-color-scheme: dark)');")
    private static native EventTarget darkScheme();

    @JSBody(params = "name", script = "return getComputedStyle(document.documentElement).getPropertyValue(name);")
    private static native String property(String name);
}
