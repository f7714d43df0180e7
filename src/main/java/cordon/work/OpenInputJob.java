package cordon.work;

import cordon.format.BoardFormat;
import cordon.format.GraphInput;
import cordon.format.Problem;
import cordon.format.Reading;
import cordon.format.ResultsFile;
import cordon.format.TestRun;
import cordon.solve.Method;
import cordon.text.Message;
import cordon.work.wire.Codec;
import cordon.work.wire.FormatCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import cordon.work.wire.TextCodecs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a contestant brings: a judge's input, or the results file of a run over a suite.
 *
 * @param problem null to have it recognised
 */
public record OpenInputJob(@Nullable Problem problem, String text) implements Job<OpenInputJob.Result> {
    /**
     * What was read.
     *
     * @param runs those of a results file, or else one with no name and no output
     * @param sheet in place of runs, if the input is not a file of boards
     * @param bytes the memory that each board's verdict takes, or one figure for all of a sheet
     */
    public record Result(
            Problem problem, List<TestRun> runs, @Nullable Sheet sheet, List<Message> notes, List<Long> bytes) {}

    private static final Codec<Result> RESULT = new Codec<>(
            (result, out) -> out.put(FormatCodecs.PROBLEM, result.problem())
                    .list(FormatCodecs.RUN, result.runs())
                    .optional(Sheet.CODEC, result.sheet())
                    .list(TextCodecs.MESSAGE, result.notes())
                    .list(Codec.WIDE, result.bytes()),
            in -> new Result(
                    in.get(FormatCodecs.PROBLEM),
                    in.list(FormatCodecs.RUN),
                    in.optional(Sheet.CODEC),
                    in.list(TextCodecs.MESSAGE),
                    in.list(Codec.WIDE)));

    /** The memory to allow. A token game is solved as it is read, in arrays that grow with its text. */
    public long bytes() {
        return Math.max(Memory.SMALL, Math.min(Memory.LIMIT, 12L * text.length()));
    }

    static OpenInputJob read(In in) {
        return new OpenInputJob(in.optional(FormatCodecs.PROBLEM), in.text());
    }

    @Override
    public void write(Out out) {
        out.optional(FormatCodecs.PROBLEM, problem).text(text);
    }

    @Override
    public JobKind kind() {
        return JobKind.OPEN_INPUT;
    }

    @Override
    public Codec<Result> result() {
        return RESULT;
    }

    @Override
    public Result run(Engine engine) {
        if (ResultsFile.recognise(text)) {
            ResultsFile file = ResultsFile.read(text);
            return estimated(Problem.P9169, file.runs(), file.notes(), engine);
        }
        Problem used = problem == null ? Problem.recognise(text) : problem;
        BoardFormat format = used.boards();
        if (format == null) {
            GraphInput input = GraphInput.read(used, text);
            return new Result(
                    used, List.of(), Sheet.of(used, input, engine), input.notes(), List.of(Sheet.bytes(input.codes())));
        }
        Reading reading = format.read(text);
        return estimated(used, List.of(TestRun.pasted(reading, "")), reading.notes(), engine);
    }

    private static Result estimated(Problem problem, List<TestRun> runs, List<Message> notes, Engine engine) {
        return new Result(
                problem, runs, null, notes, ReadJob.estimates(TestRun.boards(runs), Method.BITS, false, engine));
    }
}
