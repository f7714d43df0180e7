package cordon.web.dom;

import org.teavm.jso.browser.Window;

/** Merges redraws into one per frame. Every event handled through {@link El} asks for one. */
public final class Frames {
    private static Runnable afterChange = () -> {};
    private static Runnable render = () -> {};
    private static boolean requested;

    private Frames() {}

    /** The first runs at once after every change, the second once in the next frame. */
    public static void drive(Runnable atOnce, Runnable inFrame) {
        afterChange = atOnce;
        render = inFrame;
    }

    public static void request() {
        afterChange.run();
        if (!requested) {
            requested = true;
            Window.requestAnimationFrame(time -> {
                requested = false;
                render.run();
            });
        }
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
