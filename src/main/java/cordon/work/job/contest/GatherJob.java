package cordon.work.job.contest;

import static cordon.work.wire.Codecs.BOOLEAN;
import static cordon.work.wire.Codecs.TEXT;

import cordon.format.output.Results;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;
import java.util.List;

/**
 * Puts the files of several tests together as one results file.
 *
 * @param ran whether the tests come with a program's outputs
 */
public record GatherJob(List<Results.TestText> tests, boolean ran) implements Job<String> {
    private static final Codec<Results.TestText> TEST = Records.of(
            Results.TestText::new,
            TEXT.of(Results.TestText::name),
            TEXT.of(Results.TestText::input),
            TEXT.of(Results.TestText::output));

    public static final JobType<GatherJob, String> TYPE = new JobType<>(
            "gather", Records.of(GatherJob::new, TEST.list().of(GatherJob::tests), BOOLEAN.of(GatherJob::ran)), TEXT);

    @Override
    public JobType<GatherJob, String> type() {
        return TYPE;
    }

    @Override
    public String run(Engine engine) {
        return Results.write(tests, ran);
    }
}
