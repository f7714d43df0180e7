package cordon.work.job.table;

import static cordon.work.wire.Codecs.LONG;

import cordon.analysis.Bars;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.TableKey;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;

/** Counts a table by winner and distance. */
public record BarsJob(TableKey key) implements Job<Bars> {

    private static final Codec<Bars> BARS = Records.of(
            Bars::new, LONG.list().of(Bars::runnerWins), LONG.list().of(Bars::guardsWin), LONG.of(Bars::undecided));

    public static final JobType<BarsJob, Bars> TYPE =
            new JobType<>("bars", TableKey.CODEC.as(BarsJob::new, BarsJob::key), BARS);

    @Override
    public JobType<BarsJob, Bars> type() {
        return TYPE;
    }

    @Override
    public Bars run(Engine engine) {
        return Bars.of(engine.keep(key).table().histogram());
    }
}
