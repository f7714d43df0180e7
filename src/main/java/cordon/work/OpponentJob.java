package cordon.work;

import cordon.analysis.Opponent;
import cordon.game.Move;
import cordon.game.Position;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;

/** Chooses the computer's move in a position where it has one. */
public record OpponentJob(TableKey key, Position position, boolean stubborn) implements Job<Move> {

    static OpponentJob read(In in) {
        return new OpponentJob(in.get(TableKey.CODEC), in.get(GameCodecs.POSITION), in.flag());
    }

    @Override
    public void write(Out out) {
        out.put(TableKey.CODEC, key).put(GameCodecs.POSITION, position).flag(stubborn);
    }

    @Override
    public JobKind kind() {
        return JobKind.OPPONENT;
    }

    @Override
    public Codec<Move> result() {
        return GameCodecs.MOVE;
    }

    @Override
    public Move run(Engine engine) {
        return Opponent.reply(engine.keep(key).table(), position, stubborn);
    }
}
