package cordon.app.contest;

import cordon.contest.Finding;
import cordon.contest.Report;
import cordon.format.BoardFormat;
import cordon.format.Problem;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.FileBatch;
import cordon.work.OpenInputJob;
import cordon.work.Pool;
import cordon.work.Reply;

/** Answers or checks one input from start to end, for the script API. The {@link Workbench} goes a step at a time. */
public record Judge(Pool pool) {
    /** Replies with the judge's output. */
    public void answer(Problem problem, String input, Reply<String> reply) {
        BoardFormat format = problem.boards();
        if (format == null) {
            solve(problem, input, reply.after(Answers::text));
        } else {
            FileBatch.verdicts(pool, format, input, reply.after(format::output));
        }
    }

    /** Replies with what is wrong in a program's output for a P9169 input. */
    public void diagnose(String input, String output, Reply<Finding> reply) {
        solve(
                Problem.P9169,
                input,
                Reply.of(answers -> answers.compare(pool, input, output, reply.after(Report::whole)), reply.failed()));
    }

    private void solve(Problem problem, String input, Reply<Answers> reply) {
        OpenInputJob job = new OpenInputJob(problem, input);
        pool.submit(job, job.bytes(), Reply.of(read -> solve(Answers.of(read), reply), reply.failed()));
    }

    private void solve(Answers answers, Reply<Answers> reply) {
        if (answers.isSuite()) {
            reply.failed().accept(new Refusal(Message.of("api.resultsFile")));
        } else {
            answers.solve(pool, reply);
        }
    }
}
