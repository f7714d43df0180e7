package cordon.work.job.table;

import cordon.solve.vector.Part;
import cordon.solve.vector.Piece;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.TableKey;
import cordon.work.wire.PieceCodecs;
import cordon.work.wire.Records;
import java.util.Optional;

/** Solves one part of a shared table. The first stays with its worker, and gives no result. */
public record PartJob(TableKey key, Part part) implements Job<Optional<Piece>> {
    public static final JobType<PartJob, Optional<Piece>> TYPE = new JobType<>(
            "part",
            Records.of(PartJob::new, TableKey.CODEC.of(PartJob::key), PieceCodecs.PART.of(PartJob::part)),
            PieceCodecs.PIECE.optional());

    @Override
    public JobType<PartJob, Optional<Piece>> type() {
        return TYPE;
    }

    @Override
    public Optional<Piece> run(Engine engine) {
        if (part.index() == 0) {
            engine.begin(key, part.count());
            return Optional.empty();
        }
        return Optional.of(engine.vectors().piece(key.game(), part, engine.progress(0, 1)));
    }
}
