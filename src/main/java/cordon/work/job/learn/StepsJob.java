package cordon.work.job.learn;

import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.Codecs.INTS;
import static cordon.work.wire.Codecs.LONG;
import static cordon.work.wire.GameCodecs.POSITION;

import cordon.analysis.steps.Algorithm;
import cordon.analysis.steps.Recording;
import cordon.analysis.steps.Trace;
import cordon.analysis.steps.Work;
import cordon.game.Board;
import cordon.game.Position;
import cordon.solve.Method;
import cordon.solve.limit.Memory;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.TableKey;
import cordon.work.wire.Codec;
import cordon.work.wire.Codecs;
import cordon.work.wire.Records;
import org.jspecify.annotations.Nullable;

/** Solves a small game and writes down every step. Only a search has a start. */
public record StepsJob(
        Algorithm algorithm, TableKey key, @Nullable Position start) implements Job<Recording> {
    /** Enough for the longest trace, while it is written and while it is sent. */
    public static final long BYTES = 3 * Memory.SMALL;

    private static final Codec<Work> WORK =
            Records.of(Work::new, INT.of(Work::taken), LONG.of(Work::moves), INT.of(Work::corrected));

    private static final Codec<Trace> TRACE = Records.of(
            Trace::new,
            INTS.of(Trace::steps),
            INTS.of(Trace::queue),
            INTS.of(Trace::rounds),
            INTS.of(Trace::counters),
            INTS.of(Trace::scores),
            WORK.of(Trace::work));

    public static final JobType<StepsJob, Recording> TYPE = new JobType<>(
            "steps",
            Records.of(
                    StepsJob::new,
                    Codecs.choice(Algorithm.values()).of(StepsJob::algorithm),
                    TableKey.CODEC.of(StepsJob::key),
                    POSITION.orNull(StepsJob::start)),
            Records.of(
                    Recording::new,
                    TRACE.of(Recording::trace),
                    INTS.of(Recording::truth),
                    WORK.of(Recording::byQueue)));

    /** Boards that differ only in what the algorithm does not look at make equal jobs. */
    public static StepsJob of(Algorithm algorithm, Board board) {
        return new StepsJob(
                algorithm, TableKey.of(board, Method.QUEUE), algorithm == Algorithm.SEARCH ? board.start() : null);
    }

    @Override
    public JobType<StepsJob, Recording> type() {
        return TYPE;
    }

    @Override
    public Recording run(Engine engine) {
        return Recording.of(algorithm, key.game(), start, engine.progress(0, 1));
    }
}
