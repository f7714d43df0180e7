package cordon.app.contest;

import cordon.contest.Report;
import cordon.format.BoardFormat;
import cordon.format.TestRun;
import cordon.game.Board;
import cordon.game.Value;
import cordon.text.Message;
import cordon.work.Batch;
import cordon.work.CompareJob;
import cordon.work.OpenInputJob;
import cordon.work.Pool;
import cordon.work.Reply;
import cordon.work.Ticket;
import cordon.work.VerdictsJob;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The boards of a judge's file or of a results file, counted across all its runs. */
public final class BoardAnswers extends Answers {
    /** Where a case stands: in which run, and as which of its boards, from 1. */
    public record Place(TestRun run, int number) {}

    private final List<Board> boards;

    private final Gathered<Value> values = new Gathered<>();

    BoardAnswers(OpenInputJob.Result input) {
        super(input);
        this.boards = TestRun.boards(input.runs());
    }

    @Override
    public Ticket solve(Pool pool, Reply<Answers> reply) {
        int from = answered();
        return values.follow(Batch.start(
                pool,
                boards.subList(from, count()),
                input.bytes().subList(from, count()),
                VerdictsJob::new,
                reply.after(results -> this)));
    }

    @Override
    Ticket compare(Pool pool, String text, String output, Reply<Report> reply) {
        List<Value> truths = new ArrayList<>();
        for (int i = 0; i < count(); i++) {
            truths.add(value(i));
        }
        return pool.submit(new CompareJob(format(), text, output, truths), comparisonBytes(), reply);
    }

    long comparisonBytes() {
        return CompareJob.bytes(input.bytes());
    }

    @Override
    public String printed(Report report, int index) {
        return report.printed().get(index);
    }

    private BoardFormat format() {
        return Objects.requireNonNull(problem().boards());
    }

    public List<TestRun> runs() {
        return input.runs();
    }

    @Override
    public int count() {
        return boards.size();
    }

    @Override
    public int answered() {
        return values.size();
    }

    @Override
    public Board board(int index) {
        return boards.get(index);
    }

    public Value value(int index) {
        return values.get(index);
    }

    @Override
    public String answer(int index) {
        return format().answer(value(index));
    }

    public Place place(int index) {
        int run = 0;
        int within = index;
        while (within >= runs().get(run).input().boards().size()) {
            within -= runs().get(run++).input().boards().size();
        }
        return new Place(runs().get(run), within + 1);
    }

    @Override
    public Message name(int index) {
        Place place = place(index);
        return Message.of(
                isSuite() ? "contest.case.inTest" : "contest.case",
                place.number(),
                place.run().name());
    }
}
