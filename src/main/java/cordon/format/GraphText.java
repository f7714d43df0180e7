package cordon.format;

import cordon.format.board.ChaseReader;
import cordon.format.board.DiagramReader;
import cordon.format.graph.EdgeListReader;
import cordon.format.graph.Edges;
import cordon.format.graph.Graph6Reader;
import cordon.format.graph.JsonLists;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.Scans;
import cordon.format.scan.WordScanner;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.List;

/** One graph as text, for the editor's paste: graph6, an edge list or JSON adjacency lists. */
public final class GraphText {

    /**
     * A graph as it was read.
     *
     * @param adjacency each vertex's targets, counted from 0, without repeats or loops
     * @param firstNumber what the text calls the first vertex, 0 or 1
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Result(int[][] adjacency, int firstNumber, List<Message> notes) {}

    private GraphText() {}

    /** Whether a text is meant as a graph, even one with mistakes, and not as a board in any of its forms. */
    public static boolean recognises(String text) {
        if (Graph6Reader.recognises(text)) {
            return true;
        }
        if (DiagramReader.recognises(text) || Scans.accepts(() -> ChaseReader.read(text))) {
            return false;
        }
        // A few bare numbers on one line are more likely a mistyped case of Easy Chase.
        WordScanner words = new WordScanner(text, new Notes());
        int numbers = 0;
        for (int line = 0; !words.ended(); words.take()) {
            String word = words.word();
            if (word.indexOf('-') > 0 || word.indexOf('>') >= 0 || word.equals("-")) {
                if (numbers > 0 || Characters.digit(word.charAt(0))) {
                    return true;
                }
            } else if (words.number() != WordScanner.NO_NUMBER && (line == 0 || line == words.line())) {
                line = words.line();
                numbers++;
            }
        }
        boolean paired = numbers > 0 && JsonLists.within(text);
        return paired || numbers == 2 || (numbers > 0 && numbers != 4 && Scans.accepts(() -> read(text)));
    }

    /** Reads the graph, or throws a {@link Refusal} with the line and the cause. */
    public static Result read(String text) {
        Notes notes = new Notes();
        if (Graph6Reader.recognises(text)) {
            List<String> codes = Graph6Reader.read(text, notes, 2);
            if (codes.size() > 1) {
                notes.add("format.note.firstGraph");
            }
            return new Result(Graph6.neighbours(codes.get(0)), 0, notes.list());
        }
        return JsonLists.within(text) ? readLists(text, notes) : EdgeListReader.read(text, notes);
    }

    private static Result readLists(String text, Notes notes) {
        JsonLists json = JsonLists.read(text, notes);
        boolean pairs = !json.lists().isEmpty();
        boolean zero = false;
        int highest = 0;
        for (List<Integer> list : json.lists()) {
            pairs &= list.size() == 2;
            for (int vertex : list) {
                zero |= vertex == 0;
                highest = Math.max(highest, vertex);
            }
        }
        int firstNumber = !zero && highest == json.lists().size() ? 1 : 0;
        if (pairs && !(Scans.accepts(() -> json.edges(firstNumber)) && isSimple(json.edges(firstNumber)))) {
            notes.add("format.note.pairs");
            return EdgeListReader.read(text, notes);
        }
        return json.edges(firstNumber).result(firstNumber, notes);
    }

    private static boolean isSimple(Edges edges) {
        return edges.firstLoop() < 0 && edges.oneWay().length == 0;
    }
}
