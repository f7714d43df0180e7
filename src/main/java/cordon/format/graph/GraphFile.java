package cordon.format.graph;

import cordon.format.graph.code.CodedGraph;
import cordon.format.graph.code.GraphList;
import cordon.format.graph.rows.RowsReader;
import cordon.format.graph.rows.Shape;
import cordon.format.scan.CharScanner;
import cordon.format.scan.Notes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the graphs of a text, in whichever form it has them. */
public final class GraphFile {
    private static final CodeReader CODES = new CodeReader();
    private static final List<GraphForm> MARKED = List.of(
            new SavedTableReader(),
            new GraphmlReader(),
            new GmlReader(),
            new DimacsReader(),
            new ForeignForms(),
            CODES,
            new CodeColumnReader());

    /** A text shows its form within this many characters, which hold the longest code. */
    private static final int TELLING_LENGTH = 300_000;

    private GraphFile() {}

    /** Whether a text has marks that only a file of graphs has. */
    public static boolean isMarked(String text) {
        return markedForm(head(text)) != null;
    }

    /** Whether a text has no such marks, but is laid out as codes are, and so is most likely a damaged one. */
    public static boolean resemblesCodes(String text) {
        return CodeReader.hasOneWordOnEveryLine(head(text));
    }

    /**
     * Reads at least one graph, or throws a {@link Refusal} with the line and the cause.
     *
     * @param shape how to read bare rows wherever it fits them; null for the first shape that fits
     */
    public static List<CodedGraph> read(String text, @Nullable Shape shape, Notes notes) {
        CharScanner start = new CharScanner(text, new Notes());
        GraphList list = new GraphList();
        GraphForm form = markedForm(head(text));
        if (form != null) {
            form.read(text, notes, list);
        } else if (resemblesCodes(text)) {
            CODES.read(text, notes, list);
        } else {
            RowsReader.read(text, shape, notes, list);
        }
        if (list.graphs().isEmpty()) {
            throw start.refusal("format.graph.none");
        }
        return list.graphs();
    }

    static @Nullable GraphForm markedForm(String head) {
        for (GraphForm form : MARKED) {
            if (form.marks(head)) {
                return form;
            }
        }
        return null;
    }

    private static String head(String text) {
        return text.substring(0, Math.min(text.length(), TELLING_LENGTH));
    }
}
