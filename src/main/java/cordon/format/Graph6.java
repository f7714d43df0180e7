package cordon.format;

import cordon.format.graph.code.GraphCode;

/** One graph in graph6, the code in which nauty and SageMath write graphs. */
public final class Graph6 {
    private Graph6() {}

    /** The count of vertices that a code opens with. */
    public static int vertices(String code) {
        return GraphCode.vertices(code);
    }

    /** Each vertex's neighbours in rising order, for a code that a reader has accepted. */
    public static int[][] neighbours(String code) {
        return GraphCode.targets(code);
    }
}
