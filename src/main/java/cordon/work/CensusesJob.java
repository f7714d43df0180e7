package cordon.work;

import cordon.game.Board;
import cordon.solve.Census;
import cordon.solve.Method;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import java.util.ArrayList;
import java.util.List;

/** Solves each board's whole table and counts it. */
public record CensusesJob(List<Board> boards, Method method) implements Job<List<Census>> {
    private static final Codec<Census> CENSUS = new Codec<>(
            (census, out) -> out.wide(census.wins())
                    .wide(census.losses())
                    .wide(census.draws())
                    .number(census.longest()),
            in -> new Census(in.wide(), in.wide(), in.wide(), in.number()));

    static CensusesJob read(In in) {
        return new CensusesJob(in.list(GameCodecs.BOARD), in.choice(Method.values()));
    }

    @Override
    public void write(Out out) {
        out.list(GameCodecs.BOARD, boards).choice(method);
    }

    @Override
    public JobKind kind() {
        return JobKind.CENSUSES;
    }

    @Override
    public Codec<List<Census>> result() {
        return CENSUS.list();
    }

    @Override
    public List<Census> run(Engine engine) {
        List<Census> censuses = new ArrayList<>();
        for (Board board : boards) {
            censuses.add(engine.solver(method)
                    .solve(board.game(), engine.progress(censuses.size(), boards.size()))
                    .census());
        }
        return censuses;
    }
}
