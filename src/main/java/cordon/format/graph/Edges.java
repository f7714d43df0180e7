package cordon.format.graph;

import cordon.format.GraphText;
import cordon.format.scan.Notes;
import java.util.Arrays;

/** The one-way edges of a small graph as they are read. A repeated edge counts once, and loops are set aside. */
public final class Edges {
    private final boolean[][] joined;
    private int firstLoop = -1;

    Edges(int vertices) {
        joined = new boolean[vertices][vertices];
    }

    void add(int from, int to) {
        if (from != to) {
            joined[from][to] = true;
        } else if (firstLoop < 0) {
            firstLoop = from;
        }
    }

    /** The first vertex that was joined to itself, or -1. */
    public int firstLoop() {
        return firstLoop;
    }

    /** The two ends of an edge with no edge back, or nothing if every edge has one. */
    public int[] oneWay() {
        for (int from = 0; from < joined.length; from++) {
            for (int to = 0; to < joined.length; to++) {
                if (joined[from][to] && !joined[to][from]) {
                    return new int[] {from, to};
                }
            }
        }
        return new int[0];
    }

    /** Each vertex's targets in rising order. */
    public int[][] adjacency() {
        int[][] adjacency = new int[joined.length][];
        int[] targets = new int[joined.length];
        for (int from = 0; from < joined.length; from++) {
            int count = 0;
            for (int to = 0; to < joined.length; to++) {
                if (joined[from][to]) {
                    targets[count++] = to;
                }
            }
            adjacency[from] = Arrays.copyOf(targets, count);
        }
        return adjacency;
    }

    /** The graph as it was read, with a note if a loop was set aside. */
    public GraphText.Result result(int firstNumber, Notes notes) {
        if (firstLoop >= 0) {
            notes.add("format.note.loop", firstLoop + firstNumber);
        }
        return new GraphText.Result(adjacency(), firstNumber, notes.list());
    }
}
