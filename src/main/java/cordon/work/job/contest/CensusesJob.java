package cordon.work.job.contest;

import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.Codecs.LONG;
import static cordon.work.wire.GameCodecs.METHOD;

import cordon.game.Game;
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

/** Solves tables, or parts of them, and counts each. */
public record CensusesJob(List<TablePart> parts, Method method) implements Job<List<Census>> {
    private static final Codec<Census> CENSUS = Records.of(
            Census::new,
            LONG.of(Census::wins),
            LONG.of(Census::losses),
            LONG.of(Census::draws),
            INT.of(Census::longest));

    public static final JobType<CensusesJob, List<Census>> TYPE = new JobType<>(
            "censuses",
            Records.of(CensusesJob::new, TablePart.CODEC.list().of(CensusesJob::parts), METHOD.of(CensusesJob::method)),
            CENSUS.list());

    @Override
    public JobType<CensusesJob, List<Census>> type() {
        return TYPE;
    }

    @Override
    public List<Census> run(Engine engine) {
        List<Census> censuses = new ArrayList<>();
        for (TablePart each : parts) {
            Progress progress = engine.progress(censuses.size(), parts.size());
            Game game = each.board().game();
            censuses.add(
                    engine.usesVectors(game, method)
                            ? engine.vectors().count(game, each.part(), progress)
                            : engine.solver(method).solve(game, progress).census());
        }
        return censuses;
    }
}
