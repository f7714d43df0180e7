package cordon.app;

import cordon.work.Job;
import cordon.work.Reply;
import cordon.work.Ticket;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A job that is asked again only when it changes. It only ever offers the answer to the question last put. */
public final class StandingQuestion<R> {
    private final BiFunction<Job<R>, Reply<R>, Ticket> submit;
    private final RunningWork work;
    private @Nullable Job<R> question;
    private @Nullable R answer;

    /** {@code changed} hears of every reply. */
    public StandingQuestion(BiFunction<Job<R>, Reply<R>, Ticket> submit, Runnable changed) {
        this.submit = submit;
        work = new RunningWork(changed);
    }

    /** Puts a question, unless it is the standing one. Null withdraws the question. */
    public void put(@Nullable Job<R> next) {
        if (next != null && next.equals(question)) {
            return;
        }
        work.cancel();
        question = next;
        answer = null;
        if (next != null) {
            work.<R>start(reply -> submit.apply(next, reply), found -> answer = found);
        }
    }

    public @Nullable R answer() {
        return answer;
    }

    /** Whether the answer is on its way, how far it has come, and why it failed. */
    public RunningWork work() {
        return work;
    }
}
