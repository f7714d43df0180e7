package cordon.work.job.contest;

import static cordon.work.job.contest.ContestCodecs.PROBLEM;
import static cordon.work.wire.Codecs.INT;

import cordon.problem.Problem;
import cordon.problem.ProblemSuite;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codecs;
import cordon.work.wire.Records;

/** Makes the zip of a suite, for a problem that has tests. */
public record SuiteJob(Problem<?> problem, int seed) implements Job<byte[]> {
    public static final JobType<SuiteJob, byte[]> TYPE = new JobType<>(
            "suite", Records.of(SuiteJob::new, PROBLEM.of(SuiteJob::problem), INT.of(SuiteJob::seed)), Codecs.BYTES);

    @Override
    public JobType<SuiteJob, byte[]> type() {
        return TYPE;
    }

    @Override
    public byte[] run(Engine engine) {
        return new ProblemSuite<>(problem).zip(seed, engine.referee());
    }
}
