package cordon.app.board;

import cordon.text.Message;
import cordon.work.Job;
import cordon.work.Reply;
import cordon.work.Ticket;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One standing question to a worker. It only ever offers the answer to the question last put. */
final class Inquiry<R> {
    private final BiFunction<Job<R>, Reply<R>, Ticket> submit;
    private final Runnable changed;
    private @Nullable Job<R> question;
    private @Nullable R answer;
    private @Nullable Message failure;
    private double progress;
    private Ticket ticket = Ticket.NONE;

    /** A question to the solved table. It has no {@link #failure} of its own, since the analyst takes that. */
    Inquiry(Analyst analyst, Runnable changed) {
        this((job, reply) -> analyst.ask(job, reply.done(), reply.progressed()), changed);
    }

    Inquiry(BiFunction<Job<R>, Reply<R>, Ticket> submit, Runnable changed) {
        this.submit = submit;
        this.changed = changed;
    }

    /** Puts a question, unless it is the standing one. Null withdraws the question. */
    void put(@Nullable Job<R> next) {
        if (next != null && next.equals(question)) {
            return;
        }
        ticket.cancel();
        ticket = Ticket.NONE;
        question = next;
        answer = null;
        failure = null;
        progress = 0;
        if (next != null) {
            ticket = submit.apply(
                    next,
                    new Reply<>(
                            found -> {
                                answer = found;
                                changed.run();
                            },
                            refusal -> {
                                failure = refusal.reason();
                                changed.run();
                            },
                            share -> {
                                progress = share;
                                changed.run();
                            }));
        }
    }

    @Nullable
    R answer() {
        return answer;
    }

    @Nullable
    Message failure() {
        return failure;
    }

    boolean pending() {
        return question != null && answer == null && failure == null;
    }

    double progress() {
        return progress;
    }
}
