package cordon.work.job.contest;

import static cordon.work.job.contest.ContestCodecs.PROBLEM;
import static cordon.work.job.contest.ContestCodecs.SUSPECT;
import static cordon.work.wire.Codecs.TEXT;

import cordon.contest.Referee;
import cordon.contest.compare.Suspect;
import cordon.problem.Problem;
import cordon.problem.Problems;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codecs;
import cordon.work.wire.Records;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an input of smaller variants of a case, for a problem that can shrink. */
public record ShrinkJob(
        Problem<?> problem, String failing, @Nullable Suspect suspect) implements Job<Shrunk> {
    public static final JobType<ShrinkJob, Shrunk> TYPE = new JobType<>(
            "shrink",
            Records.of(
                    ShrinkJob::new,
                    PROBLEM.of(ShrinkJob::problem),
                    TEXT.of(ShrinkJob::failing),
                    SUSPECT.orNull(ShrinkJob::suspect)),
            Records.of(
                    Shrunk::new,
                    TEXT.of(Shrunk::input),
                    TEXT.list().of(Shrunk::smaller),
                    Codecs.BOOLEAN.of(Shrunk::recognised)));

    @Override
    public JobType<ShrinkJob, Shrunk> type() {
        return TYPE;
    }

    @Override
    public Shrunk run(Engine engine) {
        return variants(problem, engine.referee());
    }

    private <C> Shrunk variants(Problem<C> used, Referee referee) {
        List<C> variants = used.shrinker().variants(used.readCase(failing), suspect, referee);
        List<String> smaller = new ArrayList<>();
        for (C variant : variants) {
            smaller.add(used.writeCase(variant));
        }
        smaller.remove(failing);
        String input = used.write(variants);
        return new Shrunk(
                input, smaller, Problems.recognise(input, Problems.ALL).id().equals(used.id()));
    }
}
