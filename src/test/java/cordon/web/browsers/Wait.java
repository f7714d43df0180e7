package cordon.web.browsers;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Assertions that may take a while to come true. WebDriver has no events, so they poll. */
final class Wait {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration INTERVAL = Duration.ofMillis(20);

    private Wait() {}

    /** Waits for a value, and fails with the last one seen. */
    static <T> void until(String what, T expected, Supplier<T> actual) {
        long start = System.nanoTime();
        T seen = actual.get();
        while (!expected.equals(seen) && System.nanoTime() - start < PATIENCE.toNanos()) {
            LockSupport.parkNanos(INTERVAL.toNanos());
            seen = actual.get();
        }
        assertEquals(expected, seen, what);
    }
}
