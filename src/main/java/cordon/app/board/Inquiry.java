package cordon.app.board;

import cordon.text.Message;
import cordon.work.Job;
import cordon.work.Reply;
import cordon.work.Ticket;
import org.jspecify.annotations.Nullable;

/** One standing question to the solved table. It only ever offers the answer to the question last put. */
final class Inquiry<R> {
    private final Analyst analyst;
    private final Runnable changed;
    private @Nullable Job<R> question;
    private @Nullable R answer;
    private @Nullable Message failure;
    private double progress;
    private Ticket ticket = Ticket.NONE;

    Inquiry(Analyst analyst, Runnable changed) {
        this.analyst = analyst;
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
            ticket = analyst.ask(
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
