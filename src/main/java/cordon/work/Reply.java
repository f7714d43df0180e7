package cordon.work;

import cordon.text.Refusal;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Who hears how some work went. Unless the work is cancelled, exactly one of the first two is called, once. */
public record Reply<R>(Consumer<R> done, Consumer<Refusal> failed, DoubleConsumer progressed) {
    public static <R> Reply<R> of(Consumer<R> done, Consumer<Refusal> failed) {
        return new Reply<>(done, failed, share -> {});
    }

    /** A reply to earlier work, whose result becomes this one's. */
    public <T> Reply<T> after(Function<T, R> step) {
        return new Reply<>(result -> done.accept(step.apply(result)), failed, progressed);
    }

    /** A reply to earlier work, after which more work is started to give this one its result. */
    public <T> Reply<T> then(Consumer<T> next) {
        return of(next, failed);
    }
}
