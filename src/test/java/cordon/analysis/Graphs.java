package cordon.analysis;

import cordon.format.graph.code.Arcs;
import cordon.format.graph.code.GraphCode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Undirected graphs as each vertex's neighbours, for the tests and the benchmark. */
public final class Graphs {
    private Graphs() {}

    /** Asks once about each pair, with the lower vertex first. */
    public static int[][] of(int vertices, BiPredicate<Integer, Integer> joined) {
        boolean[][] edges = new boolean[vertices][vertices];
        for (int b = 0; b < vertices; b++) {
            for (int a = 0; a < b; a++) {
                edges[a][b] = joined.test(a, b);
                edges[b][a] = edges[a][b];
            }
        }
        return Arrays.stream(edges)
                .map(row -> IntStream.range(0, vertices).filter(to -> row[to]).toArray())
                .toArray(int[][]::new);
    }

    public static int[][] grid(int rows, int columns) {
        return of(rows * columns, (a, b) -> b - a == columns || (b - a == 1 && b % columns > 0));
    }

    public static int[][] torus(int rows, int columns) {
        return of(rows * columns, (a, b) -> around(a / columns, b / columns, rows) + around(a, b, columns) == 1);
    }

    /**
     * A ring, joined by spokes to an inner ring that skips ahead: (5, 2) is Petersen's and (10, 2) the dodecahedron.
     */
    public static int[][] petersen(int ring, int skip) {
        return of(
                2 * ring, (a, b) -> a / ring == b / ring ? around(a, b, ring) == (a < ring ? 1 : skip) : b - a == ring);
    }

    private static int around(int a, int b, int length) {
        return Math.min(Math.floorMod(a - b, length), Math.floorMod(b - a, length));
    }

    /** Every connected graph on up to eleven vertices, once. Each is a smaller one with a vertex added. */
    public static List<int[][]> connected(int vertices) {
        Set<Long> codes = Set.of(0L);
        for (int size = 2; size <= vertices; size++) {
            Set<Long> larger = new LinkedHashSet<>();
            for (long code : codes) {
                for (long joins = 1; joins < 1 << (size - 1); joins++) {
                    larger.add(new Labelling(size, code | (joins << pair(0, size - 1))).highestCode());
                }
            }
            codes = larger;
        }
        List<int[][]> graphs = new ArrayList<>();
        for (long code : codes) {
            graphs.add(of(vertices, (a, b) -> ((code >> pair(a, b)) & 1) != 0));
        }
        return graphs;
    }

    /** The bit of a code that says whether two vertices are joined, the lower one first. */
    private static int pair(int a, int b) {
        return b * (b - 1) / 2 + a;
    }

    /** Tries every order of the vertices that sorts them by an invariant, so that isomorphic graphs get one code. */
    private static final class Labelling {
        private final int[] rows;
        private final int[] invariants;
        private final int[] sorted;
        private final int[] order;

        Labelling(int size, long code) {
            rows = new int[size];
            for (int b = 0; b < size; b++) {
                for (int a = 0; a < b; a++) {
                    int joined = (int) (code >> pair(a, b)) & 1;
                    rows[a] |= joined << b;
                    rows[b] |= joined << a;
                }
            }
            invariants = refine(refine(refine(new int[size])));
            sorted = invariants.clone();
            Arrays.sort(sorted);
            order = new int[size];
        }

        private int[] refine(int[] colours) {
            int[] finer = colours.clone();
            for (int a = 0; a < rows.length; a++) {
                for (int b = 0; b < rows.length; b++) {
                    finer[a] += ((rows[a] >> b) & 1) * Integer.rotateLeft((colours[b] + 1) * 0x9E3779B9, 13);
                }
            }
            return finer;
        }

        long highestCode() {
            return highestCode(0, 0, 0);
        }

        private long highestCode(int placed, int taken, long code) {
            long best = code;
            for (int vertex = 0; placed < rows.length && vertex < rows.length; vertex++) {
                if (((taken >> vertex) & 1) == 0 && invariants[vertex] == sorted[placed]) {
                    order[placed] = vertex;
                    long longer = code;
                    for (int i = 0; i < placed; i++) {
                        longer |= ((rows[vertex] >> order[i]) & 1L) << pair(i, placed);
                    }
                    best = Math.max(best, highestCode(placed + 1, taken | (1 << vertex), longer));
                }
            }
            return best;
        }
    }

    public static int[][] cube(int dimensions) {
        return of(1 << dimensions, (a, b) -> Integer.bitCount(a ^ b) == 1);
    }

    /** The graph6 or digraph6 code of each vertex's targets. */
    public static String code(int[][] targets) {
        Arcs arcs = new Arcs(targets.length);
        for (int from = 0; from < targets.length; from++) {
            for (int to : targets[from]) {
                arcs.add(from, to);
            }
        }
        return GraphCode.write(arcs);
    }
}
