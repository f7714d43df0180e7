package cordon.format;

import cordon.format.board.ChaseReader;
import cordon.format.board.Diagram;
import cordon.format.board.DiagramSigns;
import cordon.format.board.EditorDiagrams;
import cordon.format.scan.Characters;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Preset;

/** A board as text, for the editor's copy and paste. Unlike a judge's input, it may lack pieces. */
public final class BoardText {
    private BoardText() {}

    /** A grid's rows in the contest's marks, or a graph's edges, one a line. */
    public static String write(Board board) {
        if (!(board.arena() instanceof Graph graph)) {
            return Diagram.write(board);
        }
        StringBuilder text = new StringBuilder();
        String dash = graph.names().isEmpty() ? "-" : " -- ";
        boolean[] named = new boolean[graph.size()];
        for (Graph.Edge edge : graph.edges()) {
            text.append(name(graph, edge.from()))
                    .append(edge.way() == Graph.Way.BOTH_WAYS ? dash : " -> ")
                    .append(name(graph, edge.to()))
                    .append('\n');
            named[edge.from()] = true;
            named[edge.to()] = true;
        }
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            text.append(named[vertex] ? "" : name(graph, vertex) + "\n");
        }
        return text.toString();
    }

    /** Reads a P9169 file, a diagram or Easy Chase's numbers. A diagram's game follows from its count of guards. */
    public static Reading read(String text, Preset current) {
        return DiagramSigns.hasRow(text) ? EditorDiagrams.read(text, current) : ChaseReader.read(text);
    }

    /** A vertex's name, in quotes if it has anything in it that could be taken for a separator. */
    private static String name(Graph graph, int vertex) {
        String name = graph.name(vertex);
        for (int i = 0; i < name.length(); i++) {
            if (!Characters.letter(name.charAt(i)) && !Characters.digit(name.charAt(i))) {
                return name.contains("\"") ? "'" + name + "'" : "\"" + name + "\"";
            }
        }
        return name;
    }
}
