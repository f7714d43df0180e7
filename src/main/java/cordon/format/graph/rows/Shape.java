package cordon.format.graph.rows;

import cordon.text.Message;

/** What bare rows can be. The first that fits is taken, and the user may choose a later one that fits too. */
public enum Shape {
    MATRIX("matrix", "format.shape.matrix"),
    /** Row i lists the neighbours of vertex i: JSON lists, or lists that end in -1. */
    LISTS("lists", "format.shape.lists"),
    /** The counts of vertices and edges, then the edges. */
    HEADED("header", "format.shape.header"),
    /** The count of vertices, then any other shape. */
    COUNTED("count", "format.shape.count"),
    EDGES("edges", "format.shape.edges"),
    /** Each row opens with a vertex, and lists its neighbours. */
    NEIGHBOURS("neighbours", "format.shape.neighbours"),
    WEIGHTED_EDGES("weighted-edges", "format.shape.weightedEdges"),
    WEIGHTED_MATRIX("weighted-matrix", "format.shape.weightedMatrix"),
    /** Several pairs on a row. */
    PAIRS("pairs", "format.shape.pairs"),
    /** Edges, with a vertex for every number up to the highest, whether an edge names it or not. */
    NUMBERED("numbered", "format.shape.numbered"),
    /** Each row opens with a vertex, and lists those that its one-way edges lead to. */
    ARCS("arcs", "format.shape.arcs");

    private final String id;
    private final String key;

    Shape(String id, String key) {
        this.id = id;
        this.key = key;
    }

    public String id() {
        return id;
    }

    /** Its name within a sentence, such as "an adjacency matrix". */
    public Message title() {
        return Message.of(key);
    }

    /** Says that rows were read in this shape. */
    public Message note() {
        return Message.of("format.note.shape", title());
    }
}
