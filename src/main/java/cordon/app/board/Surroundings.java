package cordon.app.board;

import cordon.text.Message;
import cordon.work.Pool;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What a session needs from the page around it.
 *
 * @param changed hears of every change that does not come from a command
 * @param hint shows a passing remark
 */
public record Surroundings(
        Pool pool, Shelf shelf, Supplier<Device> device, Runnable changed, Consumer<Message> hint, Timer timer) {
    /** Runs commands later. */
    @FunctionalInterface
    public interface Timer {
        void after(int millis, Runnable command);
    }
}
