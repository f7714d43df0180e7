package cordon.work.job.table;

import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.Codecs.LONG;
import static cordon.work.wire.GameCodecs.MOVE;
import static cordon.work.wire.GameCodecs.POSITION;
import static cordon.work.wire.GameCodecs.VALUE;

import cordon.analysis.Appraisal;
import cordon.analysis.Line;
import cordon.analysis.RatedMove;
import cordon.game.Move;
import cordon.game.Position;
import cordon.work.Effort;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.TableKey;
import cordon.work.wire.Codec;
import cordon.work.wire.Codecs;
import cordon.work.wire.Records;
import java.util.List;

/** Appraises the moves played from a position, and continues them with best play. */
public record LineJob(TableKey key, Position start, List<Move> played) implements Job<LineJob.Result> {
    public record Result(Line line, Effort effort) {}

    private static final Codec<Effort> EFFORT = Records.of(
            Effort::new, LONG.of(Effort::micros), Codecs.BOOLEAN.of(Effort::vectors), INT.of(Effort::workers));

    private static final Codec<RatedMove> RATED =
            Records.of(RatedMove::new, MOVE.of(RatedMove::move), VALUE.of(RatedMove::value));

    private static final Codec<Appraisal> APPRAISAL =
            Records.of(Appraisal::new, VALUE.of(Appraisal::value), RATED.list().of(Appraisal::options));

    private static final Codec<Line> LINE = Records.of(
            Line::new, MOVE.list().of(Line::moves), APPRAISAL.list().of(Line::appraisals), INT.of(Line::repeatsFrom));

    public static final JobType<LineJob, Result> TYPE = new JobType<>(
            "line",
            Records.of(
                    LineJob::new,
                    TableKey.CODEC.of(LineJob::key),
                    POSITION.of(LineJob::start),
                    MOVE.list().of(LineJob::played)),
            Records.of(Result::new, LINE.of(Result::line), EFFORT.of(Result::effort)));

    @Override
    public JobType<LineJob, Result> type() {
        return TYPE;
    }

    @Override
    public Result run(Engine engine) {
        Engine.Kept kept = engine.keep(key);
        return new Result(Line.of(kept.table(), start, played), kept.effort());
    }
}
