package cordon.app.contest;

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
import java.util.Collections;
import java.util.List;

/** The cases of an input that has been read, and their answers so far. Cases are counted from 0 across all its runs. */
public final class Answers {
    /** Where a case stands: in which run, and as which of its boards, from 1. */
    public record Place(TestRun run, int number) {}

    private final OpenInputJob.Result input;
    private final List<Board> boards;

    /** The values from before the last stop, and those of the batch since. */
    private final List<Value> earlier = new ArrayList<>();

    private List<Value> arriving = List.of();

    Answers(OpenInputJob.Result input) {
        this.input = input;
        this.boards = TestRun.boards(input.runs());
    }

    /** Starts on the cases that have no answer yet. */
    Ticket solve(Pool pool, Reply<List<Value>> reply) {
        earlier.addAll(arriving);
        int from = earlier.size();
        Batch<Value> batch = Batch.start(
                pool, boards.subList(from, count()), input.bytes().subList(from, count()), VerdictsJob::new, reply);
        arriving = batch.soFar();
        return batch;
    }

    /** The most memory that so many workers may take together. */
    long bytes(int workers) {
        return Collections.max(input.bytes()) * Math.min(workers, count());
    }

    /** The job that checks a program's output, or the outputs that came in a results file. */
    CompareJob comparison(Papers.Pair texts) {
        List<Value> values = new ArrayList<>(earlier);
        values.addAll(arriving);
        return new CompareJob(format(), texts.input(), texts.output(), values);
    }

    long comparisonBytes() {
        return CompareJob.bytes(input.bytes());
    }

    public BoardFormat format() {
        return input.format();
    }

    public List<Message> notes() {
        return input.notes();
    }

    public List<TestRun> runs() {
        return input.runs();
    }

    /** Whether the input is a results file, which brings the program's output along. */
    public boolean isSuite() {
        return !runs().get(0).name().isEmpty();
    }

    public int count() {
        return boards.size();
    }

    /** How many of the leading cases have their answer. */
    public int answered() {
        return earlier.size() + arriving.size();
    }

    public boolean complete() {
        return answered() == count();
    }

    public Board board(int index) {
        return boards.get(index);
    }

    public Value value(int index) {
        return index < earlier.size() ? earlier.get(index) : arriving.get(index - earlier.size());
    }

    /** The judge's line for a case that has been answered. */
    public String answer(int index) {
        return format().answer(value(index));
    }

    /** The judge's output for the cases that have been answered. */
    public String text() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < answered(); i++) {
            text.append(answer(i)).append('\n');
        }
        return text.toString();
    }

    public Place place(int index) {
        int run = 0;
        int within = index;
        while (within >= runs().get(run).input().boards().size()) {
            within -= runs().get(run++).input().boards().size();
        }
        return new Place(runs().get(run), within + 1);
    }

    /** What to call a case. */
    public Message name(int index) {
        Place place = place(index);
        return Message.of(
                isSuite() ? "contest.case.inTest" : "contest.case",
                place.number(),
                place.run().name());
    }
}
