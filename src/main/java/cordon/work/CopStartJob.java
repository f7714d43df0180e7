package cordon.work;

import cordon.analysis.CopStart;
import cordon.game.Arena;
import cordon.solve.Method;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import java.util.List;

/** Finds an arena's cop number within so many bytes. The result is empty if five cops are too few. */
public record CopStartJob(Arena arena, long bytes) implements Job<List<CopStart>> {
    private static final Codec<CopStart> START = new Codec<>(
            (start, out) -> out.put(GameCodecs.BOARD, start.board()).number(start.rounds()),
            in -> new CopStart(in.get(GameCodecs.BOARD), in.number()));

    static CopStartJob read(In in) {
        return new CopStartJob(in.get(GameCodecs.ARENA), in.wide());
    }

    @Override
    public void write(Out out) {
        out.put(GameCodecs.ARENA, arena).wide(bytes);
    }

    @Override
    public JobKind kind() {
        return JobKind.COP_START;
    }

    @Override
    public Codec<List<CopStart>> result() {
        return START.list();
    }

    @Override
    public List<CopStart> run(Engine engine) {
        CopStart start = CopStart.of(arena, engine.solver(Method.BITS), bytes, engine.progress(0, 1));
        return start == null ? List.of() : List.of(start);
    }
}
