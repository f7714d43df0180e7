package cordon.work;

import cordon.contest.Finding;
import cordon.contest.Mistake;
import cordon.contest.Outcome;
import cordon.contest.Parting;
import cordon.contest.Report;
import cordon.format.BoardFormat;
import cordon.format.ResultsFile;
import cordon.format.TestRun;
import cordon.game.Value;
import cordon.work.wire.Codec;
import cordon.work.wire.FormatCodecs;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import cordon.work.wire.TextCodecs;
import java.util.Collections;
import java.util.List;

/**
 * Compares a program's output with the values of its boards, and diagnoses it. The input travels as text and is read
 * again, which costs the page far less than sending thousands of boards.
 *
 * @param output passed over if the input is a results file
 */
public record CompareJob(BoardFormat format, String input, String output, List<Value> truths) implements Job<Report> {
    static final Codec<Mistake> MISTAKE = Codec.choice(Mistake.values());

    private static final Codec<Outcome> OUTCOME = Codec.choice(Outcome.values());

    private static final Codec<Parting> PARTING = new Codec<>(
            (parting, out) -> out.list(GameCodecs.MOVE, parting.line())
                    .choice(parting.way())
                    .optional(GameCodecs.MOVE, parting.move())
                    .put(GameCodecs.VALUE, parting.truth())
                    .put(GameCodecs.VALUE, parting.theirs()),
            in -> new Parting(
                    in.list(GameCodecs.MOVE),
                    in.choice(Parting.Way.values()),
                    in.optional(GameCodecs.MOVE),
                    in.get(GameCodecs.VALUE),
                    in.get(GameCodecs.VALUE)));

    private static final Codec<Finding> FINDING = new Codec<>(
            (finding, out) -> out.list(Codec.NUMBER, finding.wrong())
                    .list(MISTAKE, finding.mistakes())
                    .optional(PARTING, finding.parting()),
            in -> new Finding(in.list(Codec.NUMBER), in.list(MISTAKE), in.optional(PARTING)));

    static final Codec<Report> REPORT = new Codec<>(
            (report, out) -> out.list(Codec.TEXT, report.printed())
                    .list(OUTCOME, report.outcomes())
                    .list(TextCodecs.MESSAGE, report.faults())
                    .list(TextCodecs.MESSAGE, report.notes())
                    .put(FINDING, report.whole())
                    .list(FINDING, report.groups()),
            in -> new Report(
                    in.list(Codec.TEXT),
                    in.list(OUTCOME),
                    in.list(TextCodecs.MESSAGE),
                    in.list(TextCodecs.MESSAGE),
                    in.get(FINDING),
                    in.list(FINDING)));

    /** The memory to allow, given that of each board's verdict. A misread rule may make a board's table larger. */
    public static long bytes(List<Long> verdicts) {
        return Math.min(Memory.LIMIT, Memory.SMALL + 2 * Collections.max(verdicts));
    }

    static CompareJob read(In in) {
        return new CompareJob(in.get(FormatCodecs.FORMAT), in.text(), in.text(), in.list(GameCodecs.VALUE));
    }

    @Override
    public void write(Out out) {
        out.put(FormatCodecs.FORMAT, format).text(input).text(output).list(GameCodecs.VALUE, truths);
    }

    @Override
    public JobKind kind() {
        return JobKind.COMPARE;
    }

    @Override
    public Codec<Report> result() {
        return REPORT;
    }

    @Override
    public Report run(Engine engine) {
        List<TestRun> runs = ResultsFile.recognise(input)
                ? ResultsFile.read(input).runs()
                : List.of(TestRun.pasted(format.read(input), output));
        return Report.of(format, runs, truths, engine.referee());
    }
}
