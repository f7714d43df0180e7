package cordon.format.graph.rows;

import cordon.format.graph.code.CodedGraph;
import cordon.format.graph.code.GraphBuilder;
import cordon.format.graph.code.GraphCode;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import java.util.ArrayList;
import java.util.List;

/**
 * The edges that some rows give.
 *
 * @param first the lowest of the numbers that are vertices whether an edge names them or not
 * @param count how many such numbers there are
 * @param weightLine the first line with a weight, or 0
 */
record EdgeList(List<Edge> edges, int first, int count, int weightLine) implements RowsReader.Candidate {
    /** The sign is one of a row's joiners, or empty for a lone vertex, which stands as both ends. */
    record Edge(String from, String sign, String to, int line) {}

    /** The ends of each edge, as a row. */
    List<Row> ends() {
        List<Row> ends = new ArrayList<>();
        for (Edge edge : edges) {
            ends.add(new Row(
                    edge.sign.isEmpty() ? List.of(edge.from) : List.of(edge.from, edge.to), Row.Kind.BARE, edge.line));
        }
        return ends;
    }

    /** How many edges there are, without the lone vertices. */
    int size() {
        int size = 0;
        for (Edge edge : edges) {
            size += edge.sign.isEmpty() ? 0 : 1;
        }
        return size;
    }

    boolean hasLoop() {
        for (Edge edge : edges) {
            if (!edge.sign.isEmpty() && edge.from.equals(edge.to)) {
                return true;
            }
        }
        return false;
    }

    /** 0 if there is a vertex 0, and otherwise 1. */
    int lowest() {
        for (Edge edge : edges) {
            if (WordScanner.number(edge.from) == 0 || WordScanner.number(edge.to) == 0) {
                return 0;
            }
        }
        return edges.isEmpty() ? 0 : 1;
    }

    /** The highest number of a vertex, or -1 if there is none or some vertex has a name. */
    int highest() {
        int highest = -1;
        for (Edge edge : edges) {
            if (!GraphBuilder.isWhole(edge.from) || !GraphBuilder.isWhole(edge.to)) {
                return -1;
            }
            highest = Math.max(highest, Math.max(WordScanner.number(edge.from), WordScanner.number(edge.to)));
        }
        return highest;
    }

    /** Whether some edge runs from a higher number to a lower one. */
    boolean descends() {
        for (Edge edge : edges) {
            if (WordScanner.number(edge.from) > WordScanner.number(edge.to)) {
                return true;
            }
        }
        return false;
    }

    /** The same edges, each from its first end to its second only. */
    EdgeList oneWay() {
        List<Edge> arcs = new ArrayList<>();
        for (Edge edge : edges) {
            arcs.add(edge.sign.equals(Row.BOTH_WAYS) ? new Edge(edge.from, Row.FORTH, edge.to, edge.line) : edge);
        }
        return new EdgeList(arcs, first, count, weightLine);
    }

    EdgeList withVertices(int vertices) {
        return new EdgeList(edges, lowest(), vertices, weightLine);
    }

    @Override
    public CodedGraph build(Notes notes) {
        GraphBuilder graph = new GraphBuilder(notes);
        graph.numbered(first, count, edges.isEmpty() ? 1 : edges.get(edges.size() - 1).line);
        for (Edge edge : edges) {
            int from = graph.vertex(edge.from, edge.line);
            int to = graph.vertex(edge.to, edge.line);
            if (edge.sign.equals(Row.BACK)) {
                graph.join(to, from, false);
            } else if (!edge.sign.isEmpty()) {
                graph.join(from, to, edge.sign.equals(Row.BOTH_WAYS));
            }
        }
        if (weightLine > 0) {
            notes.add("format.note.weights", weightLine);
        }
        CodedGraph built = graph.build();
        if (highest() >= GraphCode.vertices(built.code()) + lowest()) {
            notes.add("format.note.gaps");
        }
        return built;
    }
}
