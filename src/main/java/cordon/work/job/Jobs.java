package cordon.work.job;

import cordon.problem.Problems;
import cordon.work.Engine;
import cordon.work.JobType;
import cordon.work.job.board.CopStartJob;
import cordon.work.job.board.PasteJob;
import cordon.work.job.board.ReadingsJob;
import cordon.work.job.board.SearchJob;
import cordon.work.job.board.TableCsvJob;
import cordon.work.job.board.VerdictsJob;
import cordon.work.job.contest.AnswerJob;
import cordon.work.job.contest.AnswerShareJob;
import cordon.work.job.contest.CensusShareJob;
import cordon.work.job.contest.CensusesJob;
import cordon.work.job.contest.CompareJob;
import cordon.work.job.contest.GatherJob;
import cordon.work.job.contest.OpenInputJob;
import cordon.work.job.contest.PracticeInput;
import cordon.work.job.contest.Share;
import cordon.work.job.contest.ShrinkJob;
import cordon.work.job.contest.SizeTablesJob;
import cordon.work.job.contest.SuiteJob;
import cordon.work.job.graphs.OpenGraphsJob;
import cordon.work.job.graphs.RankTextsJob;
import cordon.work.job.learn.FootprintJob;
import cordon.work.job.learn.StepsJob;
import cordon.work.job.table.BarsJob;
import cordon.work.job.table.ExampleJob;
import cordon.work.job.table.HeatMapJob;
import cordon.work.job.table.JoinJob;
import cordon.work.job.table.OpponentJob;
import cordon.work.job.table.PartJob;
import cordon.work.job.table.TableJobs;
import cordon.work.job.table.VerifyJob;
import cordon.work.job.token.TokenPasteJob;
import java.util.ArrayList;
import java.util.List;

/** Every job that a worker can be sent. */
public final class Jobs {
    public static final List<JobType<?, ?>> ALL = withTableJobs(List.of(
            HeatMapJob.TYPE,
            BarsJob.TYPE,
            ExampleJob.TYPE,
            OpponentJob.TYPE,
            VerifyJob.TYPE,
            PartJob.TYPE,
            JoinJob.TYPE,
            CopStartJob.TYPE,
            PasteJob.TYPE,
            ReadingsJob.TYPE,
            SearchJob.TYPE,
            TableCsvJob.TYPE,
            VerdictsJob.TYPE,
            TokenPasteJob.TYPE,
            GatherJob.TYPE,
            StepsJob.TYPE,
            FootprintJob.TYPE,
            OpenGraphsJob.TYPE,
            RankTextsJob.TYPE,
            OpenInputJob.TYPE,
            AnswerJob.TYPE,
            AnswerShareJob.TYPE,
            SizeTablesJob.TYPE,
            CensusesJob.TYPE,
            CensusShareJob.TYPE,
            CompareJob.TYPE,
            ShrinkJob.TYPE,
            SuiteJob.TYPE));

    private Jobs() {}

    private static List<JobType<?, ?>> withTableJobs(List<JobType<?, ?>> others) {
        List<JobType<?, ?>> all = new ArrayList<>(TableJobs.ALL);
        all.addAll(others);
        return all;
    }

    /** Solves boards of its own, so that the browser compiles and optimises that code before anyone waits for it. */
    public static void warmUp(Engine engine) {
        TableJobs.warmUp(engine);
        engine.practise(new AnswerShareJob(Problems.IMPLIED, PracticeInput.of(1), new Share(0, 1)));
    }
}
