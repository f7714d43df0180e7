package cordon.work.job.contest;

import static cordon.work.job.contest.ContestCodecs.BOARD_PROBLEM;
import static cordon.work.wire.Codecs.TEXT;
import static cordon.work.wire.GameCodecs.BOARD;
import static cordon.work.wire.GameCodecs.METHOD;

import cordon.contest.compare.BoardCase;
import cordon.game.Board;
import cordon.game.Game;
import cordon.problem.BoardProblem;
import cordon.solve.Method;
import cordon.solve.limit.Oversize;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Records;
import java.util.List;

/** Reads a file of boards and estimates their whole tables. It refuses the file if one would not fit. */
public record SizeTablesJob(BoardProblem problem, String text, Method method) implements Job<SizeTablesJob.Result> {
    /** The boards, and the memory that each one's table takes. */
    public record Result(List<Board> boards, MemoryNeeds memory) {}

    public static final JobType<SizeTablesJob, Result> TYPE = new JobType<>(
            "size tables",
            Records.of(
                    SizeTablesJob::new,
                    BOARD_PROBLEM.of(SizeTablesJob::problem),
                    TEXT.of(SizeTablesJob::text),
                    METHOD.of(SizeTablesJob::method)),
            Records.of(Result::new, BOARD.list().of(Result::boards), MemoryNeeds.CODEC.of(Result::memory)));

    @Override
    public JobType<SizeTablesJob, Result> type() {
        return TYPE;
    }

    @Override
    public Result run(Engine engine) {
        List<BoardCase> cases = problem.read(text).cases();
        return new Result(BoardCase.boards(cases), memory(cases, engine));
    }

    MemoryNeeds memory(List<BoardCase> cases, Engine engine) {
        return MemoryNeeds.of(problem, cases, item -> {
            Game game = item.board().game();
            return Oversize.check(
                    engine.solver(method).bytesForTable(game),
                    item.board().rules(),
                    item.board().arena(),
                    method);
        });
    }
}
