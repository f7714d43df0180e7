package cordon.work.job.contest;

import cordon.contest.compare.BoardCase;
import cordon.game.Board;
import cordon.solve.Census;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Records;
import java.util.List;
import java.util.Optional;

/** Reads a short file and counts one share of its tables. There is no result if it is more than a moment's work. */
public record CensusShareJob(SizeTablesJob file, Share share) implements Job<Optional<List<Census>>> {
    public static final JobType<CensusShareJob, Optional<List<Census>>> TYPE = new JobType<>(
            "census share",
            Records.of(
                    CensusShareJob::new,
                    SizeTablesJob.TYPE.job().of(CensusShareJob::file),
                    Share.CODEC.of(CensusShareJob::share)),
            CensusesJob.TYPE.result().optional());

    @Override
    public JobType<CensusShareJob, Optional<List<Census>>> type() {
        return TYPE;
    }

    @Override
    public Optional<List<Census>> run(Engine engine) {
        List<BoardCase> all = file.problem().read(file.text()).cases();
        Share.Range range = share.range(file.memory(all, engine));
        if (range == null) {
            return Optional.empty();
        }
        List<Board> boards = BoardCase.boards(all.subList(range.from(), range.end()));
        return Optional.of(new CensusesJob(boards, file.method()).run(engine));
    }
}
