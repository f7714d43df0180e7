package cordon.format;

import cordon.format.board.ChaseReader;
import cordon.format.board.Diagram;
import cordon.format.board.DiagramReader;
import cordon.format.scan.Notes;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Preset;
import cordon.game.Side;
import java.util.List;

/** A board as text, for the editor's copy and paste. Unlike a judge's input, it may lack pieces. */
public final class BoardText {
    private BoardText() {}

    /** A grid's rows in the contest's marks, or a graph's edges, one a line. */
    public static String write(Board board) {
        if (!(board.arena() instanceof Graph graph)) {
            return Diagram.write(board);
        }
        StringBuilder text = new StringBuilder();
        boolean[] named = new boolean[graph.size()];
        for (Graph.Edge edge : graph.edges()) {
            text.append(graph.name(edge.from()))
                    .append(edge.way() == Graph.Way.BOTH_WAYS ? "-" : " -> ")
                    .append(graph.name(edge.to()))
                    .append('\n');
            named[edge.from()] = true;
            named[edge.to()] = true;
        }
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            text.append(named[vertex] ? "" : graph.name(vertex) + "\n");
        }
        return text.toString();
    }

    /** Reads a P9169 file, a diagram or Easy Chase's numbers. A diagram's game follows from its count of guards. */
    public static Reading read(String text, Preset current) {
        if (!DiagramReader.recognises(text)) {
            return ChaseReader.read(text);
        }
        Notes notes = new Notes();
        DiagramReader.Setup setup = (diagram, headed) -> {
            Preset preset = headed ? Preset.PAWN : presetOf(diagram, current);
            if (!preset.equals(current)) {
                notes.add("format.note.preset", preset.title());
            }
            return diagram.board(preset, false);
        };
        return DiagramReader.read(text, notes, setup);
    }

    private static Preset presetOf(Diagram diagram, Preset current) {
        int guards = diagram.pieces(Side.GUARDS).size();
        int due = current.rules().guardCount();
        if (guards == due || (guards < due && diagram.pieces(Side.RUNNER).isEmpty())) {
            return current;
        }
        for (Preset preset : List.of(Preset.PAWN, Preset.CHASE)) {
            if (preset.rules().guardCount() == guards) {
                return preset;
            }
        }
        return current;
    }
}
