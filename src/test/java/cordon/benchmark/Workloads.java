package cordon.benchmark;

import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Grid;
import cordon.game.Preset;
import cordon.problem.p9169.PawnFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The benchmark's inputs, the same on every run. */
final class Workloads {
    private Workloads() {}

    /** Pawn and Guards with a tenth of the cells walls, the pawn on the bottom row and the guards anywhere else. */
    static Board board(int side, int seed) {
        Random random = new Random(1000L * side + seed);
        int pawn = side * (side - 1) + random.nextInt(side);
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, side * side).boxed().toList());
        cells.remove(Integer.valueOf(pawn));
        Collections.shuffle(cells, random);
        List<Integer> walls = cells.subList(2, 2 + side * side / 10);
        Grid grid = new Grid(side, side, Cells.where(side * side, walls::contains));
        return Board.of(Preset.PAWN, grid, pawn, cells.subList(0, 2));
    }

    static String contestFile() {
        return PawnFile.write(
                PawnFile.ANY_TEST,
                IntStream.range(0, 10).mapToObj(seed -> board(10, seed)).toList());
    }

    /** Graphs of up to 4,095 vertices, a line each. */
    static String graph6(List<int[][]> graphs) {
        StringBuilder text = new StringBuilder();
        for (int[][] graph : graphs) {
            int size = graph.length;
            int[] sixes = new int[(size * (size - 1) / 2 + 5) / 6];
            for (int b = 0; b < size; b++) {
                for (int a : graph[b]) {
                    if (a < b) {
                        int bit = b * (b - 1) / 2 + a;
                        sixes[bit / 6] |= 32 >> (bit % 6);
                    }
                }
            }
            IntStream header = size < 63 ? IntStream.of(size) : IntStream.of(63, 0, size >> 6, size & 63);
            IntStream.concat(header, IntStream.of(sixes)).forEach(six -> text.append((char) (63 + six)));
            text.append('\n');
        }
        return text.toString();
    }
}
