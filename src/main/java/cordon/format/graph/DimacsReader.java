package cordon.format.graph;

import cordon.format.graph.code.CodedGraph;
import cordon.format.graph.code.GraphBuilder;
import cordon.format.graph.code.GraphList;
import cordon.format.link.Values;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import cordon.text.Message;
import java.util.List;

/** Reads DIMACS: a line {@code p KIND n m}, then {@code e a b} for each edge or {@code a a b} for each arc. */
final class DimacsReader implements GraphForm {
    private static final int TITLE_LINES = 200;

    @Override
    public boolean marks(String head) {
        WordScanner words = new WordScanner(head, new Notes());
        for (int i = 0; i < TITLE_LINES && !words.ended(); i++) {
            if (atHeader(words)) {
                return true;
            }
            words.takeLine();
        }
        return false;
    }

    private static boolean atHeader(WordScanner words) {
        List<String> line = Values.split(words.fork().takeLine(), ' ');
        return line.size() == 4
                && Characters.lower(line.get(0)).equals("p")
                && !GraphBuilder.isWhole(line.get(1))
                && GraphBuilder.allWhole(line.subList(2, 4));
    }

    @Override
    public void read(String text, Notes notes, GraphList into) {
        WordScanner words = new WordScanner(text, notes);
        while (!words.ended() && !atHeader(words)) {
            words.takeLine();
        }
        while (!words.ended()) {
            int line = words.line();
            into.add(readGraph(words, notes), line);
        }
    }

    private static CodedGraph readGraph(WordScanner words, Notes notes) {
        int headerLine = words.line();
        List<String> header = Values.split(words.takeLine(), ' ');
        int vertices = WordScanner.number(header.get(2));
        int promised = WordScanner.number(header.get(3));
        GraphBuilder graph = new GraphBuilder(notes);
        graph.numbered(1, vertices, headerLine);
        int found = 0;
        while (!words.ended() && !atHeader(words)) {
            String kind = Characters.lower(words.word());
            if (kind.equals("c") || kind.equals("n")) {
                words.takeLine();
            } else {
                readEdge(words, kind, vertices, graph, notes);
                found++;
            }
        }
        // Many public files list each edge from both ends, and count it either once or twice.
        if (found != promised && found != 2 * promised && 2 * found != promised) {
            throw WordScanner.refusalAt(headerLine, Message.of("format.token.fewer", promised, found));
        }
        return graph.build();
    }

    /** The files of the PACE challenge leave out the letter. */
    private static void readEdge(WordScanner words, String kind, int vertices, GraphBuilder graph, Notes notes) {
        int line = words.line();
        if (kind.equals("e") || kind.equals("a")) {
            words.take();
        }
        graph.join(takeVertex(words, line, vertices), takeVertex(words, line, vertices), !kind.equals("a"));
        if (words.onLine(line)) {
            notes.add("format.note.weights", line);
            words.takeLine();
        }
    }

    private static int takeVertex(WordScanner words, int line, int vertices) {
        if (!words.onLine(line) || words.number() == WordScanner.NO_NUMBER) {
            throw WordScanner.refusalAt(line, Message.of("format.dimacs.edge"));
        }
        if (words.number() < 1 || words.number() > vertices) {
            throw words.refusal("format.graph.vertex", words.quoted(), 1, vertices);
        }
        return WordScanner.number(words.take()) - 1;
    }
}
