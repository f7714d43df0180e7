package cordon.work.job.board;

import cordon.format.board.TableCsv;
import cordon.game.Board;
import cordon.solve.Method;
import cordon.solve.Table;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codecs;
import cordon.work.wire.GameCodecs;

/** Solves a board's table afresh, which is quick for one that is small enough to save, and writes it out. */
public record TableCsvJob(Board board) implements Job<String> {
    public static final JobType<TableCsvJob, String> TYPE =
            new JobType<>("table csv", GameCodecs.BOARD.as(TableCsvJob::new, TableCsvJob::board), Codecs.TEXT);

    @Override
    public JobType<TableCsvJob, String> type() {
        return TYPE;
    }

    @Override
    public String run(Engine engine) {
        Table table = engine.solver(Method.BITS).solve(board.game(), engine.progress(0, 2));
        return TableCsv.write(board, table, engine.progress(1, 2));
    }
}
