package cordon.work;

import cordon.analysis.CopNumber;
import cordon.format.Graph6;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.wire.Codec;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the cop number and capture time of some slices of a file of graphs. A slice's result has those two numbers for
 * each graph, with 0 cops where five are too few.
 */
public record CopsFileJob(List<Slice> slices) implements Job<List<int[]>> {
    /**
     * A run of graphs.
     *
     * @param first the place of its first graph in the file, from 0
     * @param codes each with its line feed
     */
    public record Slice(int first, int count, String codes) {}

    private static final Codec<Slice> SLICE = new Codec<>(
            (slice, out) -> out.number(slice.first).number(slice.count).text(slice.codes),
            in -> new Slice(in.number(), in.number(), in.text()));

    static CopsFileJob read(In in) {
        return new CopsFileJob(in.list(SLICE));
    }

    @Override
    public void write(Out out) {
        out.list(SLICE, slices);
    }

    @Override
    public JobKind kind() {
        return JobKind.COPS_FILE;
    }

    @Override
    public Codec<List<int[]>> result() {
        return new Codec<int[]>((numbers, out) -> out.numbers(numbers), In::numbers).list();
    }

    @Override
    public List<int[]> run(Engine engine) {
        CopNumber finder = new CopNumber(Memory.LIMIT);
        List<int[]> results = new ArrayList<>();
        for (Slice slice : slices) {
            int[] numbers = new int[2 * slice.count];
            for (int i = 0, at = 0; i < slice.count; i++) {
                String code = slice.codes.substring(at, slice.codes.indexOf('\n', at));
                at += code.length() + 1;
                try {
                    CopNumber.Capture capture =
                            finder.of(Graph6.neighbours(code), engine.progress(results.size(), slices.size()));
                    numbers[2 * i] = capture == null ? 0 : capture.cops();
                    numbers[2 * i + 1] = capture == null ? 0 : capture.rounds();
                } catch (Refusal refusal) {
                    throw new Refusal(Message.of("contest.inGraph", slice.first + i + 1, refusal.reason()));
                }
            }
            results.add(numbers);
        }
        return results;
    }
}
