package cordon.format.graph;

import cordon.format.GraphText;
import cordon.format.scan.CharScanner;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import cordon.game.Graph;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;

/** Reads a graph from its edges: {@code a b}, {@code a-b}, {@code a -> b}, or a lone number for a vertex with none. */
public final class EdgeListReader {
    private static final String SEPARATORS = ",;|\"'" + JsonLists.OPENING + JsonLists.CLOSING;
    private static final String JOINERS = "-—<>→←↔";

    /** An edge, or a lone vertex as both its ends with neither direction. A bare one has no sign between its ends. */
    private record Entry(int from, int to, boolean forth, boolean back, boolean bare, int line) {}

    private final CharScanner cursor;
    private final Notes notes;
    private final List<Entry> entries = new ArrayList<>();

    private EdgeListReader(String text, Notes notes) {
        this.cursor = new CharScanner(text, notes);
        this.notes = notes;
    }

    public static GraphText.Result read(String text, Notes notes) {
        EdgeListReader reader = new EdgeListReader(text, notes);
        reader.readLines();
        return reader.graph();
    }

    private void readLines() {
        int first = cursor.line();
        cursor.skipTitles();
        if (cursor.ended()) {
            throw WordScanner.refusalAt(first, Message.of("format.graph.none"));
        }
        if (cursor.restOfLine().indexOf('[') > 0 && Characters.letter(cursor.peek())) {
            JsonLists.skipLabels(cursor);
        }
        for (cursor.skip(SEPARATORS); !cursor.ended(); cursor.skip(SEPARATORS)) {
            readLine(cursor.line());
        }
    }

    private void readLine(int line) {
        List<Integer> bare = new ArrayList<>();
        int before = entries.size();
        for (; cursor.onLine(line); cursor.skip(SEPARATORS)) {
            int from = cursor.takeNumber();
            if (!joinerOn(line)) {
                bare.add(from);
            }
            while (joinerOn(line)) {
                from = readJoined(from, line);
            }
        }
        if (entries.size() > before ? bare.size() > 1 : bare.size() > 1 && bare.size() % 2 == 1) {
            throw WordScanner.refusalAt(line, Message.of("format.graph.pairs"));
        }
        for (int i = 0; i < bare.size(); i += 2) {
            boolean edge = bare.size() > 1;
            entries.add(new Entry(bare.get(i), bare.get(edge ? i + 1 : i), edge, edge, true, line));
        }
    }

    private boolean joinerOn(int line) {
        return cursor.onLine(line) && JOINERS.indexOf(cursor.peek()) >= 0;
    }

    /** Reads a sign and the vertex after it, which it returns, since a path may go on from there. */
    private int readJoined(int from, int line) {
        boolean forth = false;
        boolean back = false;
        while (joinerOn(line)) {
            char sign = cursor.take();
            forth |= sign == '>' || sign == '→';
            back |= sign == '<' || sign == '←';
        }
        if (!cursor.onLine(line)) {
            throw WordScanner.refusalAt(line, Message.of("format.graph.pairs"));
        }
        int to = cursor.takeNumber();
        entries.add(new Entry(from, to, forth || !back, back || !forth, false, line));
        return to;
    }

    private GraphText.Result graph() {
        int promised = takeHeader();
        int firstNumber = lowest(entries) == 0 ? 0 : 1;
        int size = promised;
        for (Entry entry : entries) {
            size = Math.max(size, Math.min(Integer.MAX_VALUE - 1, Math.max(entry.from, entry.to)) + 1 - firstNumber);
            if (size > Graph.MOST_VERTICES) {
                throw WordScanner.refusalAt(entry.line, Message.of("format.graph.size", size, Graph.MOST_VERTICES));
            }
        }
        Edges edges = new Edges(size);
        for (Entry entry : entries) {
            if (entry.forth) {
                edges.add(entry.from - firstNumber, entry.to - firstNumber);
            }
            if (entry.back) {
                edges.add(entry.to - firstNumber, entry.from - firstNumber);
            }
        }
        return edges.result(firstNumber, notes);
    }

    /** Takes the first line for {@code n m} if both counts fit all that follows. Returns n, or else 0. */
    private int takeHeader() {
        Entry head = entries.get(0);
        List<Entry> rest = entries.subList(1, entries.size());
        if (!head.bare || !head.forth || (!rest.isEmpty() && rest.get(0).line == head.line)) {
            return 0;
        }
        int edges = 0;
        int highest = 0;
        for (Entry entry : rest) {
            edges += entry.forth || entry.back ? 1 : 0;
            highest = Math.max(highest, Math.max(entry.from, entry.to));
        }
        boolean covers = edges > 0 && head.from - (lowest(rest) == 0 ? 1 : 0) >= highest;
        if (covers && head.to != edges && head.to > head.from + 1) {
            throw WordScanner.refusalAt(head.line, Message.of("format.graph.header", head.from, head.to, edges));
        }
        if (!covers || head.to != edges) {
            return 0;
        }
        notes.add("format.note.header", head.line, head.from, head.to);
        entries.remove(0);
        return head.from;
    }

    private static int lowest(List<Entry> entries) {
        int lowest = Integer.MAX_VALUE;
        for (Entry entry : entries) {
            lowest = Math.min(lowest, Math.min(entry.from, entry.to));
        }
        return lowest;
    }
}
