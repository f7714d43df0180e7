package cordon.problem.lc913;

import cordon.format.graph.Edges;
import cordon.format.graph.JsonLists;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Graph;
import cordon.game.Preset;
import cordon.game.Zone;
import cordon.text.Message;
import java.util.List;

/** Reads Cat and Mouse: adjacency lists in which vertex 0 is the hole, the mouse is on 1 and the cat on 2. */
final class CatGraphReader {
    private static final int JUDGE_VERTICES = 50;

    private CatGraphReader() {}

    static Board read(String text, Notes notes) {
        JsonLists json = JsonLists.read(text, notes);
        List<Integer> lines = json.lines();
        Edges edges = json.edges(0);
        int[] oneWay = edges.oneWay();
        if (lines.size() < 3) {
            throw WordScanner.refusalAt(lines.get(0), Message.of("format.cat.few"));
        }
        if (edges.firstLoop() >= 0) {
            throw WordScanner.refusalAt(lines.get(edges.firstLoop()), Message.of("format.cat.loop", edges.firstLoop()));
        }
        if (oneWay.length > 0) {
            throw WordScanner.refusalAt(lines.get(oneWay[0]), Message.of("format.cat.oneWay", oneWay[0], oneWay[1]));
        }
        if (lines.size() > JUDGE_VERTICES) {
            notes.add("format.note.beyond", lines.get(JUDGE_VERTICES));
        }
        Arena arena = Graph.of(edges.adjacency(), 0)
                .with(Zone.RUNNER_GOAL, Cells.of(0))
                .with(Zone.GUARDS_FORBIDDEN, Cells.of(0));
        return Board.of(Preset.CAT, arena, 1, List.of(2));
    }
}
