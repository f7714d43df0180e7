package cordon.work.job.contest;

import static cordon.work.job.contest.ContestCodecs.PROBLEM;
import static cordon.work.job.contest.ContestCodecs.SUSPECT;
import static cordon.work.wire.Codecs.TEXT;

import cordon.contest.Referee;
import cordon.contest.compare.Suspect;
import cordon.problem.Problem;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Records;
import org.jspecify.annotations.Nullable;

/** Makes an input of smaller variants of a case, for a problem that can shrink. */
public record ShrinkJob(
        Problem<?> problem, String failing, @Nullable Suspect suspect) implements Job<String> {
    public static final JobType<ShrinkJob, String> TYPE = new JobType<>(
            "shrink",
            Records.of(
                    ShrinkJob::new,
                    PROBLEM.of(ShrinkJob::problem),
                    TEXT.of(ShrinkJob::failing),
                    SUSPECT.orNull(ShrinkJob::suspect)),
            TEXT);

    @Override
    public JobType<ShrinkJob, String> type() {
        return TYPE;
    }

    @Override
    public String run(Engine engine) {
        return variants(problem, engine.referee());
    }

    private <C> String variants(Problem<C> used, Referee referee) {
        return used.write(used.shrinker().variants(used.readCase(failing), suspect, referee));
    }
}
