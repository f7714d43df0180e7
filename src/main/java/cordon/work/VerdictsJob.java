package cordon.work;

import cordon.game.Board;
import cordon.game.Value;
import cordon.solve.Method;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import java.util.ArrayList;
import java.util.List;

/** Finds the value of each board's starting position. */
public record VerdictsJob(List<Board> boards) implements Job<List<Value>> {
    static VerdictsJob read(In in) {
        return new VerdictsJob(in.list(GameCodecs.BOARD));
    }

    @Override
    public void write(Out out) {
        out.list(GameCodecs.BOARD, boards);
    }

    @Override
    public JobKind kind() {
        return JobKind.VERDICTS;
    }

    @Override
    public Codec<List<Value>> result() {
        return GameCodecs.VALUE.list();
    }

    @Override
    public List<Value> run(Engine engine) {
        List<Value> values = new ArrayList<>();
        for (Board board : boards) {
            values.add(engine.solver(Method.BITS)
                    .verdict(board.game(), board.start(), engine.progress(values.size(), boards.size())));
        }
        return values;
    }
}
