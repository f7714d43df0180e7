package cordon.web.dom;

import org.teavm.jso.browser.Window;

/** Asks the page for a redraw. Every event handled through {@link El} does so. */
public final class Frames {
    private static Runnable redraw = () -> {};

    private Frames() {}

    /** Says who is asked. */
    public static void drive(Runnable page) {
        redraw = page;
    }

    public static void request() {
        redraw.run();
    }

    /** Runs a command after a delay, and redraws. */
    public static void after(int millis, Runnable command) {
        Window.setTimeout(
                () -> {
                    command.run();
                    request();
                },
                millis);
    }
}
