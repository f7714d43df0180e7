package cordon.work;

import cordon.analysis.Appraisal;
import cordon.analysis.Line;
import cordon.analysis.RatedMove;
import cordon.game.Move;
import cordon.game.Position;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import java.util.List;

/** Appraises the moves played from a position, and continues them with best play. */
public record LineJob(TableKey key, Position start, List<Move> played) implements Job<LineJob.Result> {
    /** The line, and how many microseconds its table took to solve. */
    public record Result(Line line, long micros) {}

    private static final Codec<RatedMove> RATED = new Codec<>(
            (rated, out) -> out.put(GameCodecs.MOVE, rated.move()).put(GameCodecs.VALUE, rated.value()),
            in -> new RatedMove(in.get(GameCodecs.MOVE), in.get(GameCodecs.VALUE)));

    private static final Codec<Appraisal> APPRAISAL = new Codec<>(
            (appraisal, out) -> out.put(GameCodecs.VALUE, appraisal.value()).list(RATED, appraisal.options()),
            in -> new Appraisal(in.get(GameCodecs.VALUE), in.list(RATED)));

    static final Codec<Result> RESULT = new Codec<>(
            (result, out) -> out.list(GameCodecs.MOVE, result.line().moves())
                    .list(APPRAISAL, result.line().appraisals())
                    .number(result.line().repeatsFrom())
                    .wide(result.micros()),
            in -> new Result(new Line(in.list(GameCodecs.MOVE), in.list(APPRAISAL), in.number()), in.wide()));

    static LineJob read(In in) {
        return new LineJob(in.get(TableKey.CODEC), in.get(GameCodecs.POSITION), in.list(GameCodecs.MOVE));
    }

    @Override
    public void write(Out out) {
        out.put(TableKey.CODEC, key).put(GameCodecs.POSITION, start).list(GameCodecs.MOVE, played);
    }

    @Override
    public JobKind kind() {
        return JobKind.LINE;
    }

    @Override
    public Codec<Result> result() {
        return RESULT;
    }

    @Override
    public Result run(Engine engine) {
        Engine.Kept kept = engine.keep(key);
        return new Result(Line.of(kept.table(), start, played), kept.micros());
    }
}
