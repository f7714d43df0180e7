package cordon.format.graph;

import cordon.format.scan.CharScanner;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import cordon.game.Graph;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * A JSON list of lists of whole numbers. Braces and parentheses serve as brackets, as in other languages' literals.
 *
 * @param lines the line on which each inner list opens
 */
public record JsonLists(List<List<Integer>> lists, List<Integer> lines) {
    static final String OPENING = "[{(";
    static final String CLOSING = "]})";

    /** Whether the text has two opening brackets in a row, as these lists do. */
    public static boolean within(String text) {
        boolean open = false;
        for (int i = 0; i < text.length(); i++) {
            char c = Characters.plain(text.charAt(i));
            if (c > ' ' && !Characters.invisible(c)) {
                if (open && OPENING.indexOf(c) >= 0) {
                    return true;
                }
                open = OPENING.indexOf(c) >= 0;
            }
        }
        return false;
    }

    /** Skips titles and names, such as {@code Input: graph =}, up to the bracket that opens the data. */
    static void skipLabels(CharScanner cursor) {
        while (!cursor.ended() && OPENING.indexOf(cursor.peek()) < 0) {
            String line = cursor.restOfLine();
            if (line.indexOf('[') < 0 && line.indexOf('{') < 0) {
                cursor.skipTitle();
            } else {
                while (cursor.peek() != '[' && cursor.peek() != '{') {
                    cursor.take();
                }
            }
        }
    }

    /** Reads a text that holds nothing else, but for titles and names. */
    public static JsonLists read(String text, Notes notes) {
        CharScanner cursor = new CharScanner(text, notes);
        skipLabels(cursor);
        JsonLists read = new JsonLists(new ArrayList<>(), new ArrayList<>());
        open(cursor);
        while (!cursor.takeAny(CLOSING)) {
            read.lines.add(cursor.line());
            open(cursor);
            List<Integer> list = new ArrayList<>();
            while (!cursor.takeAny(CLOSING)) {
                if (cursor.ended() || OPENING.indexOf(cursor.peek()) >= 0) {
                    throw cursor.refusal("format.json.unclosed");
                }
                list.add(cursor.takeNumber());
                cursor.takeAny(",;");
            }
            read.lists.add(list);
            cursor.takeAny(",;");
            if (cursor.ended()) {
                throw cursor.refusal("format.json.unclosed");
            }
        }
        cursor.finish();
        return read;
    }

    private static void open(CharScanner cursor) {
        if (!cursor.takeAny(OPENING)) {
            throw cursor.ended()
                    ? cursor.refusal("format.json.none")
                    : cursor.refusal("format.json.open", cursor.quoted());
        }
    }

    /** The lists as edges between vertices counted from 0, given the number that the first vertex bears in them. */
    public Edges edges(int firstNumber) {
        int size = lists.size();
        if (size == 0 || size > Graph.MOST_VERTICES) {
            int line = size == 0 ? 1 : lines.get(Graph.MOST_VERTICES);
            throw WordScanner.refusalAt(line, Message.of("format.graph.size", size, Graph.MOST_VERTICES));
        }
        Edges edges = new Edges(size);
        for (int from = 0; from < size; from++) {
            for (int to : lists.get(from)) {
                if (to < firstNumber || to - firstNumber >= size) {
                    Message cause = Message.of("format.graph.vertex", to, firstNumber, size - 1 + firstNumber);
                    throw WordScanner.refusalAt(lines.get(from), cause);
                }
                edges.add(from, to - firstNumber);
            }
        }
        return edges;
    }
}
