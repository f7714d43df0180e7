package cordon.work.job.table;

import cordon.solve.vector.Piece;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.TableKey;
import cordon.work.wire.Codecs;
import cordon.work.wire.PieceCodecs;
import cordon.work.wire.Records;
import java.util.List;

/** Hands the table's worker all parts of a shared table but its own. The result is always true. */
public record JoinJob(TableKey key, List<Piece> others) implements Job<Boolean> {
    public static final JobType<JoinJob, Boolean> TYPE = new JobType<>(
            "join",
            Records.of(
                    JoinJob::new,
                    TableKey.CODEC.of(JoinJob::key),
                    PieceCodecs.PIECE.list().of(JoinJob::others)),
            Codecs.BOOLEAN);

    @Override
    public JobType<JoinJob, Boolean> type() {
        return TYPE;
    }

    @Override
    public Boolean run(Engine engine) {
        engine.join(key, others);
        return true;
    }
}
