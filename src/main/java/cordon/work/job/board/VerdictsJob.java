package cordon.work.job.board;

import static cordon.work.wire.GameCodecs.BOARD;
import static cordon.work.wire.GameCodecs.VALUE;

import cordon.game.Board;
import cordon.game.Value;
import cordon.solve.Method;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import java.util.ArrayList;
import java.util.List;

/** Finds the value of each board's starting position. */
public record VerdictsJob(List<Board> boards) implements Job<List<Value>> {

    public static final JobType<VerdictsJob, List<Value>> TYPE =
            new JobType<>("verdicts", BOARD.list().as(VerdictsJob::new, VerdictsJob::boards), VALUE.list());

    @Override
    public JobType<VerdictsJob, List<Value>> type() {
        return TYPE;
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
