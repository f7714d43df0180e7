package cordon.work;

import cordon.format.BoardFormat;
import cordon.format.Reading;
import cordon.game.Board;
import cordon.game.Game;
import cordon.solve.Method;
import cordon.solve.Solver;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.wire.Codec;
import cordon.work.wire.FormatCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a file of boards and estimates the memory that each will take. It refuses the file if one would not fit.
 *
 * @param wholeTables whether the boards are to be solved whole, or only for a verdict
 */
public record ReadJob(BoardFormat format, String text, Method method, boolean wholeTables)
        implements Job<ReadJob.Result> {
    /** What was read, and the bytes for each board. */
    public record Result(Reading reading, List<Long> bytes) {}

    private static final Codec<Result> RESULT = new Codec<>(
            (result, out) -> out.put(FormatCodecs.READING, result.reading()).list(Codec.WIDE, result.bytes()),
            in -> new Result(in.get(FormatCodecs.READING), in.list(Codec.WIDE)));

    static ReadJob read(In in) {
        return new ReadJob(in.choice(BoardFormat.values()), in.text(), in.choice(Method.values()), in.flag());
    }

    @Override
    public void write(Out out) {
        out.choice(format).text(text).choice(method).flag(wholeTables);
    }

    @Override
    public JobKind kind() {
        return JobKind.READ;
    }

    @Override
    public Codec<Result> result() {
        return RESULT;
    }

    @Override
    public Result run(Engine engine) {
        Reading reading = format.read(text);
        return new Result(reading, estimates(reading.boards(), method, wholeTables, engine));
    }

    static List<Long> estimates(List<Board> boards, Method method, boolean wholeTables, Engine engine) {
        Solver solver = engine.solver(method);
        List<Long> estimates = new ArrayList<>();
        for (int i = 0; i < boards.size(); i++) {
            Game game = boards.get(i).game();
            long bytes = wholeTables ? solver.bytesForTable(game) : solver.bytesForVerdict(game);
            if (bytes > Memory.LIMIT) {
                Message why = Oversize.explain(TableKey.of(boards.get(i), method), engine);
                throw new Refusal(Message.of("memory.inBoard", i + 1, why));
            }
            estimates.add(bytes);
        }
        return estimates;
    }
}
