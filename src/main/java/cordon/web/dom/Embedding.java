package cordon.web.dom;

import org.teavm.jso.browser.Location;

/** The page as a frame in another page, which {@code embed=1} in its link asks for. It then shows little and saves nothing. */
public final class Embedding {
    public static final String FIELD = "embed";
    private static final String ASKS = "&" + FIELD + "=1";

    private Embedding() {}

    /** Decides by the address, once, before anything else has started. */
    public static void decide() {
        El.root().flag("data-embed", isAskedFor());
    }

    public static boolean isOn() {
        return El.root().element().hasAttribute("data-embed");
    }

    /** Whether the address asks for it now. */
    public static boolean isAskedFor() {
        return (Location.current().getHash() + "&").contains(ASKS + "&");
    }

    /** Whether a link is for a tab that can be embedded: the Board, or a lesson. */
    public static boolean suits(String link) {
        return !link.contains("&tab=") || link.contains("&tab=learn") || link.contains("&tab=token");
    }

    /** The fragment that shows another one embedded. The field comes early, since the arena must come last. */
    public static String of(String fragment) {
        int first = fragment.indexOf('&');
        return fragment.substring(0, first) + ASKS + fragment.substring(first);
    }
}
