package cordon.work;

import cordon.analysis.BoardSearch;
import cordon.analysis.Find;
import cordon.analysis.Quest;
import cordon.game.Board;
import cordon.game.Side;
import cordon.solve.Method;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;

/** Runs one stretch of a search for hard boards, within so many bytes. */
public record SearchJob(Quest quest, Board start, long seed, int steps, long bytes)
        implements Job<BoardSearch.Stretch> {
    private static final Codec<Find> FIND = new Codec<>(
            (find, out) -> out.put(GameCodecs.BOARD, find.board())
                    .put(GameCodecs.VALUE, find.value())
                    .number(find.score()),
            in -> new Find(in.get(GameCodecs.BOARD), in.get(GameCodecs.VALUE), in.number()));

    private static final Codec<BoardSearch.Stretch> STRETCH = new Codec<>(
            (stretch, out) -> out.put(FIND, stretch.current()).put(FIND, stretch.best()),
            in -> new BoardSearch.Stretch(in.get(FIND), in.get(FIND)));

    static SearchJob read(In in) {
        return new SearchJob(
                new Quest(in.choice(Side.values()), in.choice(Quest.Aim.values()), in.get(GameCodecs.CELLS)),
                in.get(GameCodecs.BOARD),
                in.wide(),
                in.number(),
                in.wide());
    }

    @Override
    public void write(Out out) {
        out.choice(quest.winner())
                .choice(quest.aim())
                .put(GameCodecs.CELLS, quest.locked())
                .put(GameCodecs.BOARD, start)
                .wide(seed)
                .number(steps)
                .wide(bytes);
    }

    @Override
    public JobKind kind() {
        return JobKind.SEARCH;
    }

    @Override
    public Codec<BoardSearch.Stretch> result() {
        return STRETCH;
    }

    @Override
    public BoardSearch.Stretch run(Engine engine) {
        return new BoardSearch(quest, engine.solver(Method.BITS), bytes, seed).run(start, steps, engine.progress(0, 1));
    }
}
