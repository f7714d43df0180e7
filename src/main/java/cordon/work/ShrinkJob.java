package cordon.work;

import cordon.contest.Group;
import cordon.contest.Mistake;
import cordon.contest.Shrinker;
import cordon.format.BoardFormat;
import cordon.game.Board;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import org.jspecify.annotations.Nullable;

/** Makes an input, with the same test number, of smaller variants of a P9169 board. */
public record ShrinkJob(Board board, int test, @Nullable Mistake suspect) implements Job<String> {
    static ShrinkJob read(In in) {
        return new ShrinkJob(in.get(GameCodecs.BOARD), in.number(), in.optional(CompareJob.MISTAKE));
    }

    @Override
    public void write(Out out) {
        out.put(GameCodecs.BOARD, board).number(test).optional(CompareJob.MISTAKE, suspect);
    }

    @Override
    public JobKind kind() {
        return JobKind.SHRINK;
    }

    @Override
    public Codec<String> result() {
        return Codec.TEXT;
    }

    @Override
    public String run(Engine engine) {
        return BoardFormat.writeTest(test, Shrinker.variants(board, Group.of(test), suspect, engine.referee()));
    }
}
