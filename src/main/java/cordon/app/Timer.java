package cordon.app;

/** Runs commands later. */
@FunctionalInterface
public interface Timer {
    void after(int millis, Runnable command);
}
