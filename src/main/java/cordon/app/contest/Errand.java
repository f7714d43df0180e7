package cordon.app.contest;

import cordon.text.Refusal;
import cordon.work.Reply;
import cordon.work.Ticket;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** At most one piece of work under way, and why the last one failed. Starting another drops both. */
final class Errand {
    private final Runnable changed;
    private @Nullable Ticket ticket;
    private @Nullable Refusal refusal;

    Errand(Runnable changed) {
        this.changed = changed;
    }

    <R> void start(Function<Reply<R>, Ticket> work, Consumer<R> done) {
        cancel();
        ticket = work.apply(new Reply<>(
                result -> end(() -> done.accept(result)), why -> end(() -> refusal = why), share -> changed.run()));
    }

    private void end(Runnable then) {
        ticket = null;
        then.run();
        changed.run();
    }

    void cancel() {
        if (ticket != null) {
            ticket.cancel();
        }
        ticket = null;
        refusal = null;
    }

    boolean busy() {
        return ticket != null;
    }

    @Nullable
    Refusal refusal() {
        return refusal;
    }
}
