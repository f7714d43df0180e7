package cordon.work;

import cordon.text.Refusal;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Who hears how some work went. Unless the work is cancelled, exactly one of the first two is called, once. */
public record Reply<R>(Consumer<R> done, Consumer<Refusal> failed, DoubleConsumer progressed) {
    public static <R> Reply<R> of(Consumer<R> done, Consumer<Refusal> failed) {
        return new Reply<>(done, failed, share -> {});
    }
}
