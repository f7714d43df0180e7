package cordon.work.job.board;

import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.Codecs.LONG;
import static cordon.work.wire.GameCodecs.ARENA;
import static cordon.work.wire.GameCodecs.BOARD;

import cordon.analysis.CopStart;
import cordon.game.Arena;
import cordon.solve.Method;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;
import java.util.Optional;

/** Finds an arena's cop number within so many bytes. The result is empty if five cops are too few. */
public record CopStartJob(Arena arena, long bytes) implements Job<Optional<CopStart>> {

    private static final Codec<CopStart> START =
            Records.of(CopStart::new, BOARD.of(CopStart::board), INT.of(CopStart::rounds));

    public static final JobType<CopStartJob, Optional<CopStart>> TYPE = new JobType<>(
            "cop start",
            Records.of(CopStartJob::new, ARENA.of(CopStartJob::arena), LONG.of(CopStartJob::bytes)),
            START.optional());

    @Override
    public JobType<CopStartJob, Optional<CopStart>> type() {
        return TYPE;
    }

    @Override
    public Optional<CopStart> run(Engine engine) {
        return Optional.ofNullable(CopStart.of(arena, engine.solver(Method.BITS), bytes, engine.progress(0, 1)));
    }
}
