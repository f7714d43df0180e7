package cordon.work.job.board;

import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.Codecs.LONG;
import static cordon.work.wire.Codecs.choice;
import static cordon.work.wire.GameCodecs.BOARD;
import static cordon.work.wire.GameCodecs.CELLS;
import static cordon.work.wire.GameCodecs.SIDE;
import static cordon.work.wire.GameCodecs.VALUE;

import cordon.analysis.BoardSearch;
import cordon.analysis.Find;
import cordon.analysis.Quest;
import cordon.game.Board;
import cordon.solve.Method;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;

/** Runs one stretch of a search for hard boards, within so many bytes. */
public record SearchJob(Quest quest, Board start, long seed, int steps, long bytes)
        implements Job<BoardSearch.Stretch> {

    private static final Codec<Quest> QUEST = Records.of(
            Quest::new, SIDE.of(Quest::winner), choice(Quest.Aim.values()).of(Quest::aim), CELLS.of(Quest::locked));

    private static final Codec<Find> FIND =
            Records.of(Find::new, BOARD.of(Find::board), VALUE.of(Find::value), INT.of(Find::score));

    public static final JobType<SearchJob, BoardSearch.Stretch> TYPE = new JobType<>(
            "search",
            Records.of(
                    SearchJob::new,
                    QUEST.of(SearchJob::quest),
                    BOARD.of(SearchJob::start),
                    LONG.of(SearchJob::seed),
                    INT.of(SearchJob::steps),
                    LONG.of(SearchJob::bytes)),
            Records.of(
                    BoardSearch.Stretch::new,
                    FIND.of(BoardSearch.Stretch::current),
                    FIND.of(BoardSearch.Stretch::best)));

    @Override
    public JobType<SearchJob, BoardSearch.Stretch> type() {
        return TYPE;
    }

    @Override
    public BoardSearch.Stretch run(Engine engine) {
        return new BoardSearch(quest, engine.solver(Method.BITS), bytes, seed).run(start, steps, engine.progress(0, 1));
    }
}
