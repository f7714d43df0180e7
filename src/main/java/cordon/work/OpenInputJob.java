package cordon.work;

import cordon.format.BoardFormat;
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
 * @param format null to have it recognised
 */
public record OpenInputJob(@Nullable BoardFormat format, String text) implements Job<OpenInputJob.Result> {
    /**
     * What was read.
     *
     * @param runs those of a results file, or else one with no name and no output
     * @param bytes the memory that each board's verdict takes
     */
    public record Result(BoardFormat format, List<TestRun> runs, List<Message> notes, List<Long> bytes) {}

    private static final Codec<Result> RESULT = new Codec<>(
            (result, out) -> out.put(FormatCodecs.FORMAT, result.format())
                    .list(FormatCodecs.RUN, result.runs())
                    .list(TextCodecs.MESSAGE, result.notes())
                    .list(Codec.WIDE, result.bytes()),
            in -> new Result(
                    in.get(FormatCodecs.FORMAT),
                    in.list(FormatCodecs.RUN),
                    in.list(TextCodecs.MESSAGE),
                    in.list(Codec.WIDE)));

    static OpenInputJob read(In in) {
        return new OpenInputJob(in.optional(FormatCodecs.FORMAT), in.text());
    }

    @Override
    public void write(Out out) {
        out.optional(FormatCodecs.FORMAT, format).text(text);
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
            return estimated(BoardFormat.P9169, file.runs(), file.notes(), engine);
        }
        BoardFormat used = format == null ? BoardFormat.recognise(text) : format;
        Reading reading = used.read(text);
        return estimated(used, List.of(TestRun.pasted(reading, "")), reading.notes(), engine);
    }

    private static Result estimated(BoardFormat format, List<TestRun> runs, List<Message> notes, Engine engine) {
        return new Result(format, runs, notes, ReadJob.estimates(TestRun.boards(runs), Method.BITS, false, engine));
    }
}
