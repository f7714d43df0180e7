package cordon.analysis.cops;

import java.util.Arrays;

/**
 * The capture time of some cops on a small graph, found a round at a time. A placement is a number with a digit for each
 * cop, and its entry is a set of the robber's vertices. That counts each placement once for every order of the cops,
 * but lets one cop's move be an OR of whole runs of entries.
 */
final class SmallTable {
    /** Past this, numbering the placements without their order is worth its cost. */
    private static final int MOST_ENTRIES = 20_000;

    private final CopRules rules;

    /** The cops' own vertices. */
    private int[] guarded = {};

    /** Where the robber is caught within the rounds so far, with the cops to move. */
    private int[] caught = {};

    /** The same with the robber to move. */
    private int[] cornered = {};

    /** The same in the middle of the cops' turn, by the parity of the cops that have moved. */
    private int[][] midway = {};

    /** For each four vertices and each set of them, the vertices with a move into that set. */
    private final int[] sources = new int[SmallGraphSolver.MOST_VERTICES / 4 * 16];

    SmallTable(CopRules rules) {
        this.rules = rules;
    }

    /** The set of the first so many vertices. */
    static int first(int vertices) {
        return vertices == 0 ? 0 : -1 >>> (Integer.SIZE - vertices);
    }

    static boolean fits(int vertices, int cops) {
        return entries(vertices, cops) <= MOST_ENTRIES;
    }

    private static int entries(int vertices, int cops) {
        int entries = 1;
        for (int i = 0; i < cops; i++) {
            entries *= vertices;
        }
        return entries;
    }

    private void reserve(int entries) {
        if (entries > caught.length) {
            guarded = new int[entries];
            caught = new int[entries];
            cornered = new int[entries];
            midway = new int[2][entries];
        }
    }

    /** The rounds that fewer cops than vertices need from their best placement, or −1 if the robber escapes. */
    int rounds(int[] moves, int vertices, boolean directed, int cops) {
        reserve(entries(vertices, cops));
        tabulateSources(moves, vertices, directed);
        int size = place(moves, vertices, cops);
        int all = first(vertices);
        for (int rounds = 1; ; rounds++) {
            boolean changed = false;
            for (int entry = 0; entry < size; entry++) {
                if (caught[entry] == all) {
                    return rounds;
                }
                int trapped = all & ~escapes(all & ~caught[entry], guarded[entry]);
                changed |= trapped != cornered[entry];
                cornered[entry] = trapped;
            }
            if (!changed) {
                return -1;
            }
            moveCops(moves, vertices, size);
        }
    }

    private void tabulateSources(int[] moves, int vertices, boolean directed) {
        for (int to = 0; to < vertices; to++) {
            int into = directed ? 0 : moves[to];
            for (int from = 0; directed && from < vertices; from++) {
                into |= (moves[from] >>> to & 1) << from;
            }
            int half = 1 << (to & 3);
            for (int set = to / 4 * 16, end = set + half; set < end; set++) {
                sources[set + half] = sources[set] | into;
            }
        }
    }

    /** Fills in the first round, and returns the count of entries. */
    private int place(int[] moves, int vertices, int cops) {
        int size = 1;
        guarded[0] = 0;
        caught[0] = 0;
        for (int cop = 0; cop < cops; cop++, size *= vertices) {
            for (int vertex = vertices - 1; vertex >= 0; vertex--) {
                for (int others = 0; others < size; others++) {
                    guarded[vertex * size + others] = guarded[others] | 1 << vertex;
                    caught[vertex * size + others] = caught[others] | moves[vertex];
                }
            }
        }
        System.arraycopy(guarded, 0, cornered, 0, size);
        return size;
    }

    /** The vertices from which the robber can reach a safe one without meeting a cop. */
    private int escapes(int safe, int cops) {
        int found = safe;
        for (int steps = 0, front = safe; steps < rules.speed() && front != 0; steps++) {
            int before = 0;
            for (int at = 0; front != 0; front >>>= 4, at += 16) {
                before |= sources[at + (front & 15)];
            }
            front = before & ~cops & ~found;
            found |= front;
        }
        return found;
    }

    /** Lazy cops each move from the same positions. The others move one after another, which is the same as all at once. */
    private void moveCops(int[] moves, int vertices, int size) {
        int[] after = cornered;
        for (int cop = 0, run = 1; run < size; cop++, run *= vertices) {
            int[] before = rules.lazy() || run * vertices == size ? caught : midway[cop & 1];
            if (before != caught) {
                Arrays.fill(before, 0, size, 0);
            }
            if (run == 1) {
                moveFirstCop(moves, vertices, size, after, before);
            } else {
                moveCop(moves, vertices, size, run, after, before);
            }
            after = rules.lazy() ? cornered : before;
        }
    }

    /** The first cop's runs are single entries, so each is gathered at once. */
    private static void moveFirstCop(int[] moves, int vertices, int size, int[] after, int[] before) {
        for (int start = 0; start < size; start += vertices) {
            for (int from = 0; from < vertices; from++) {
                int gathered = 0;
                for (int targets = moves[from]; targets != 0; targets &= targets - 1) {
                    gathered |= after[start + Integer.numberOfTrailingZeros(targets)];
                }
                before[start + from] |= gathered;
            }
        }
    }

    /** Moves the cop whose digit counts {@code run} entries. */
    private static void moveCop(int[] moves, int vertices, int size, int run, int[] after, int[] before) {
        for (int from = 0; from < vertices; from++) {
            for (int targets = moves[from]; targets != 0; targets &= targets - 1) {
                int shift = (Integer.numberOfTrailingZeros(targets) - from) * run;
                for (int start = from * run; start < size; start += run * vertices) {
                    for (int entry = start; entry < start + run; entry++) {
                        before[entry] |= after[entry + shift];
                    }
                }
            }
        }
    }
}
