package cordon.work.job.contest;

import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.Codecs.LONG;
import static cordon.work.wire.GameCodecs.BOARD;
import static cordon.work.wire.GameCodecs.METHOD;

import cordon.game.Board;
import cordon.solve.Census;
import cordon.solve.Method;
import cordon.solve.Progress;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;
import java.util.ArrayList;
import java.util.List;

/** Solves each board's whole table and counts it. */
public record CensusesJob(List<Board> boards, Method method) implements Job<List<Census>> {
    private static final Codec<Census> CENSUS = Records.of(
            Census::new,
            LONG.of(Census::wins),
            LONG.of(Census::losses),
            LONG.of(Census::draws),
            INT.of(Census::longest));

    public static final JobType<CensusesJob, List<Census>> TYPE = new JobType<>(
            "censuses",
            Records.of(CensusesJob::new, BOARD.list().of(CensusesJob::boards), METHOD.of(CensusesJob::method)),
            CENSUS.list());

    @Override
    public JobType<CensusesJob, List<Census>> type() {
        return TYPE;
    }

    @Override
    public List<Census> run(Engine engine) {
        List<Census> censuses = new ArrayList<>();
        for (Board board : boards) {
            Progress progress = engine.progress(censuses.size(), boards.size());
            censuses.add(engine.solver(method).solve(board.game(), progress).census());
        }
        return censuses;
    }
}
