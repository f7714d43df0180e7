package cordon.work.job.contest;

import static cordon.work.job.contest.ContestCodecs.PROBLEM;
import static cordon.work.wire.Codecs.MANY_TEXTS;
import static cordon.work.wire.Codecs.TEXT;

import cordon.format.output.Results;
import cordon.problem.Problem;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Records;
import java.util.List;
import java.util.Optional;

/** Reads a short input and answers one share of it. There is no result for a results file, or for more than a moment's work. */
public record AnswerShareJob(Problem<?> problem, String text, Share share) implements Job<Optional<List<String>>> {
    public static final JobType<AnswerShareJob, Optional<List<String>>> TYPE = new JobType<>(
            "answer share",
            Records.of(
                    AnswerShareJob::new,
                    PROBLEM.of(AnswerShareJob::problem),
                    TEXT.of(AnswerShareJob::text),
                    Share.CODEC.of(AnswerShareJob::share)),
            MANY_TEXTS.optional());

    @Override
    public JobType<AnswerShareJob, Optional<List<String>>> type() {
        return TYPE;
    }

    @Override
    public Optional<List<String>> run(Engine engine) {
        return Results.recognise(text) ? Optional.empty() : answers(problem, engine);
    }

    private <C> Optional<List<String>> answers(Problem<C> used, Engine engine) {
        List<C> all = used.read(text).cases();
        Cases<C> cases = new Cases<>(used, engine);
        Share.Range range = share.range(cases.memory(all));
        return range == null
                ? Optional.empty()
                : Optional.of(cases.answers(all.subList(range.from(), range.end()), range.from()));
    }
}
