package cordon.format.graph.code;

import cordon.format.link.Values;
import cordon.game.Graph;
import java.util.List;

/**
 * A graph as it was read, kept small enough for a file of a million.
 *
 * @param code a sound {@link GraphCode}
 * @param names what the text calls each vertex, or none if it numbers them from 0
 */
public record CodedGraph(String code, List<String> names) {
    /** The graph, not yet laid out. */
    public Graph graph() {
        int[][] targets = GraphCode.targets(code);
        return names.isEmpty() ? Graph.of(targets, 0) : Graph.of(targets, 1).withNames(names);
    }

    /** The code and the names as one text, with tabs between them. No name has a tab in it. */
    public String pack() {
        return names.isEmpty() ? code : code + "\t" + String.join("\t", names);
    }

    public static CodedGraph unpack(String packed) {
        if (packed.indexOf('\t') < 0) {
            return new CodedGraph(packed, List.of());
        }
        List<String> parts = Values.split(packed, '\t');
        return new CodedGraph(parts.get(0), parts.subList(1, parts.size()));
    }
}
