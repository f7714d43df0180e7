package cordon.format;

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
        if (isGraph6(text)) {
            return true;
        }
        if (BoardFormat.recognise(text) == BoardFormat.P9169 || reads(() -> BoardFormat.EASY_CHASE.read(text))) {
            return false;
        }
        // A few bare numbers on one line are more likely a mistyped case of Easy Chase.
        Words words = new Words(text, new Notes());
        int numbers = 0;
        for (int line = 0; !words.ended(); words.take()) {
            String word = words.word();
            if (word.indexOf('-') > 0 || word.indexOf('>') >= 0 || word.equals("-")) {
                if (numbers > 0 || Characters.digit(word.charAt(0))) {
                    return true;
                }
            } else if (words.number() != Words.NO_NUMBER && (line == 0 || line == words.line())) {
                line = words.line();
                numbers++;
            }
        }
        boolean paired = numbers > 0 && JsonLists.within(text);
        return paired || numbers == 2 || (numbers > 0 && numbers != 4 && reads(() -> read(text)));
    }

    /** Reads the graph, or throws a {@link Refusal} with the line and the cause. */
    public static Result read(String text) {
        Notes notes = new Notes();
        if (isGraph6(text)) {
            List<String> codes = Graph6Reader.read(text, notes, 2);
            if (codes.size() > 1) {
                notes.add("format.note.firstGraph");
            }
            return new Result(Graph6.neighbours(codes.get(0)), 0, notes.list());
        }
        return JsonLists.within(text) ? readLists(text, notes) : EdgeListReader.read(text, notes);
    }

    /** Whether the text has the header of graph6, or opens with a code. */
    static boolean isGraph6(String text) {
        return text.contains(">>graph6<<") || reads(() -> Graph6Reader.read(text, new Notes(), 1));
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
        if (pairs && !(reads(() -> json.edges(firstNumber)) && isSimple(json.edges(firstNumber)))) {
            notes.add("format.note.pairs");
            return EdgeListReader.read(text, notes);
        }
        return result(json.edges(firstNumber), firstNumber, notes);
    }

    private static boolean isSimple(Edges edges) {
        return edges.firstLoop() < 0 && edges.oneWay().length == 0;
    }

    static Result result(Edges edges, int firstNumber, Notes notes) {
        if (edges.firstLoop() >= 0) {
            notes.add("format.note.loop", edges.firstLoop() + firstNumber);
        }
        return new Result(edges.adjacency(), firstNumber, notes.list());
    }

    /** Whether a reader accepts its text. */
    static boolean reads(Runnable reading) {
        try {
            reading.run();
            return true;
        } catch (Refusal refusal) {
            return false;
        }
    }
}
