package cordon.app.contest;

import cordon.analysis.CopNumber;
import cordon.format.Graph6;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Preset;
import cordon.text.Message;
import cordon.work.Batch;
import cordon.work.CopsFileJob;
import cordon.work.OpenInputJob;
import cordon.work.Pool;
import cordon.work.Reply;
import cordon.work.Sheet;
import cordon.work.Ticket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A file of graphs with their cop numbers and capture times, kept by the slice and never by the graph. */
public final class CopAnswers extends SheetAnswers {
    /** The cop number that stands for any above {@link CopNumber#MOST_COPS}. */
    public static final int TOO_MANY = CopNumber.MOST_COPS + 1;

    private static final int MOST_SLICES = 8192;

    private final int sliceSize = count() / MOST_SLICES + 1;
    private final Gathered<int[]> slices = new Gathered<>();

    /** For each cop number, how many of the first {@link #tallied} graphs have it. */
    private final int[] tally = new int[TOO_MANY + 1];

    private int tallied;

    CopAnswers(OpenInputJob.Result input, Sheet sheet) {
        super(input, sheet);
    }

    @Override
    public Ticket solve(Pool pool, Reply<Answers> reply) {
        List<CopsFileJob.Slice> left = new ArrayList<>();
        for (int first = answered(); first < count(); first += sliceSize) {
            int end = Math.min(count(), first + sliceSize);
            left.add(new CopsFileJob.Slice(first, end - first, lines(first, end)));
        }
        List<Long> bytes = Collections.nCopies(left.size(), input.bytes().get(0));
        return slices.follow(Batch.start(pool, left, bytes, CopsFileJob::new, reply.after(results -> this)));
    }

    @Override
    public int answered() {
        return Math.min(count(), slices.size() * sliceSize);
    }

    private int number(int index, int which) {
        return slices.get(index / sliceSize)[2 * (index % sliceSize) + which];
    }

    /** The cop number of a graph that has been answered. */
    int cops(int index) {
        return number(index, 0) == 0 ? TOO_MANY : number(index, 0);
    }

    /** How many of the graphs answered so far have a cop number. */
    public int tally(int cops) {
        for (int answered = answered(); tallied < answered; tallied++) {
            tally[cops(tallied)]++;
        }
        return tally[cops];
    }

    @Override
    public String answer(int index) {
        return cops(index) == TOO_MANY ? ">" + CopNumber.MOST_COPS : cops(index) + " " + number(index, 1);
    }

    /** The graph with as many cops as it needs on its first vertex, and the robber on its last. */
    @Override
    public Board board(int index) {
        Graph graph = Graph.of(Graph6.neighbours(super.answer(index)), 0);
        int cops = index < answered() ? Math.min(CopNumber.MOST_COPS, cops(index)) : 1;
        int robber = graph.size() > 1 ? graph.size() - 1 : Board.ABSENT;
        return Board.of(Preset.COPS, graph, robber, Collections.nCopies(cops, 0))
                .withRules(Preset.COPS.rules().withGuardCount(cops));
    }

    @Override
    public Message name(int index) {
        return Message.of("contest.case.graph", index + 1);
    }
}
