package cordon.work.job.table;

import static cordon.work.wire.Codecs.BOOLEAN;
import static cordon.work.wire.GameCodecs.MOVE;
import static cordon.work.wire.GameCodecs.POSITION;

import cordon.analysis.Opponent;
import cordon.game.Move;
import cordon.game.Position;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.TableKey;
import cordon.work.wire.Records;

/** Chooses the computer's move in a position where it has one. */
public record OpponentJob(TableKey key, Position position, boolean stubborn) implements Job<Move> {

    public static final JobType<OpponentJob, Move> TYPE = new JobType<>(
            "opponent",
            Records.of(
                    OpponentJob::new,
                    TableKey.CODEC.of(OpponentJob::key),
                    POSITION.of(OpponentJob::position),
                    BOOLEAN.of(OpponentJob::stubborn)),
            MOVE);

    @Override
    public JobType<OpponentJob, Move> type() {
        return TYPE;
    }

    @Override
    public Move run(Engine engine) {
        return Opponent.reply(engine.keep(key).table(), position, stubborn);
    }
}
