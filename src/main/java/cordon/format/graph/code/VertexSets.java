package cordon.format.graph.code;

/** Reads the code of a graph of up to 32 vertices into an int for each vertex. For graph6 and digraph6 it allocates nothing. */
public final class VertexSets {
    private VertexSets() {}

    /** Writes the set that each vertex reaches in one step or none, and returns whether some arc has no arc back. */
    public static boolean read(String code, int vertices, int[] sets) {
        for (int vertex = 0; vertex < vertices; vertex++) {
            sets[vertex] = 1 << vertex;
        }
        switch (code.charAt(0)) {
            case GraphCode.DIRECTED -> {
                return readMatrix(code, vertices, sets);
            }
            case GraphCode.SPARSE -> readLists(GraphCode.targets(code), sets);
            default -> readTriangle(code, sets);
        }
        return false;
    }

    /** Visits only the bits that are set. Column {@code high} of the triangle starts at bit {@code first}. */
    private static void readTriangle(String code, int[] sets) {
        int high = 1;
        int first = 0;
        for (int i = SixBits.countEnd(code, 0), base = 0; i < code.length(); i++, base += 6) {
            for (int rest = (code.charAt(i) - SixBits.ZERO) << 26; rest != 0; ) {
                int skipped = Integer.numberOfLeadingZeros(rest);
                rest ^= Integer.MIN_VALUE >>> skipped;
                while (base + skipped >= first + high) {
                    first += high++;
                }
                int low = base + skipped - first;
                sets[high] |= 1 << low;
                sets[low] |= 1 << high;
            }
        }
    }

    private static boolean readMatrix(String code, int vertices, int[] sets) {
        int start = SixBits.countEnd(code, 1);
        boolean oneWay = false;
        for (int from = 0; from < vertices; from++) {
            for (int to = 0; to < vertices; to++) {
                boolean arc = SixBits.bit(code, start, from * vertices + to);
                sets[from] |= arc ? 1 << to : 0;
                oneWay |= to < from && arc != ((sets[to] >>> from & 1) != 0);
            }
        }
        return oneWay;
    }

    private static void readLists(int[][] targets, int[] sets) {
        for (int from = 0; from < targets.length; from++) {
            for (int to : targets[from]) {
                sets[from] |= 1 << to;
            }
        }
    }
}
