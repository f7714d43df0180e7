package cordon.app.learn;

import cordon.app.Timer;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Takes steps by itself, at a pace that can be followed. */
public final class Autoplay {
    private static final int STEP_MILLIS = 900;

    private final Timer timer;
    private final BooleanSupplier advance;

    /** Stands for the playing, while it plays. */
    private @Nullable Object run;

    /** {@code advance} takes one step, and says whether there is another. */
    public Autoplay(Timer timer, BooleanSupplier advance) {
        this.timer = timer;
        this.advance = advance;
    }

    public boolean playing() {
        return run != null;
    }

    public void start() {
        run = new Object();
        tick(run);
    }

    public void stop() {
        run = null;
    }

    private void tick(Object own) {
        if (own.equals(run)) {
            if (advance.getAsBoolean()) {
                timer.after(STEP_MILLIS, () -> tick(own));
            } else {
                stop();
            }
        }
    }
}
