package cordon.analysis.fit;

import cordon.analysis.steps.Numbers;
import cordon.game.Position;
import cordon.solve.Progress;
import org.jspecify.annotations.Nullable;

/**
 * The positions of one numbering, ended games included, and the moves from them.
 *
 * @param byParity those whose side to move goes with the colours as it does at the start; all, if colours do not tell
 */
public record Counts(Count all, Count byParity, Count reachable) {
    public record Count(long positions, long moves) {}

    static Counts of(PositionGraph graph, Position start, @Nullable Colouring colours, Progress progress) {
        int first = graph.number(start);
        int parity = colours == null ? 0 : graph.colourSum(first, colours) % 2;
        int[] list = graph.newList();
        long[] positions = new long[2];
        long[] moves = new long[2];
        for (int number = 0; number < graph.numbers(); number++) {
            if (graph.has(number)) {
                int own = colours == null ? 0 : graph.colourSum(number, colours) % 2;
                positions[own]++;
                moves[own] += graph.successors(number, list);
            }
            if (number % 1024 == 0) {
                progress.reached(0.5 * number / graph.numbers());
            }
        }
        return new Counts(
                new Count(positions[0] + positions[1], moves[0] + moves[1]),
                new Count(positions[parity], moves[parity]),
                reachable(graph, first, progress));
    }

    private static Count reachable(PositionGraph graph, int first, Progress progress) {
        boolean[] seen = new boolean[graph.numbers()];
        int[] list = graph.newList();
        Numbers open = new Numbers();
        seen[first] = true;
        open.add(first);
        int positions = 0;
        long moves = 0;
        while (open.size() > 0) {
            int count = graph.successors(open.removeLast(), list);
            moves += count;
            for (int i = 0; i < count; i++) {
                if (!seen[list[i]]) {
                    seen[list[i]] = true;
                    open.add(list[i]);
                }
            }
            if (positions++ % 1024 == 0) {
                progress.reached(0.5 + 0.5 * positions / graph.numbers());
            }
        }
        return new Count(positions, moves);
    }
}
