package cordon.format.graph.rows;

import cordon.format.graph.code.CodedGraph;
import cordon.format.graph.code.GraphBuilder;
import cordon.format.graph.code.GraphCode;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import cordon.game.Graph;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rows that each open with a vertex, and then list its neighbours.
 *
 * @param bothWays whether an edge that only one end lists can be taken from both
 */
record ListRows(List<Row> rows, boolean bothWays) implements RowsReader.Candidate {
    private static final String END = "-1";

    /** Lists that say whose they are, or null. Only after a colon may they name a vertex that has no list. */
    static @Nullable ListRows byName(Section section, boolean bothWays) {
        boolean keyed = section.all(row -> row.kind() == Row.Kind.KEYED && !EdgeRows.isJoined(row));
        boolean fits = keyed
                ? openers(section).size() == section.rows().size()
                : isClosed(section)
                        && !section.all(MatrixRows::isPacked)
                        && section.all(row -> !EdgeRows.isJoined(row));
        return fits && Misfit.strayName(section.rows()) == null ? new ListRows(section.rows(), bothWays) : null;
    }

    /** Whether the rows each open with a different vertex, and name only those. */
    static boolean isClosed(Section section) {
        Set<String> openers = openers(section);
        return openers.size() == section.rows().size() && section.all(row -> openers.containsAll(row.words()));
    }

    static Set<String> openers(Section section) {
        Set<String> openers = new HashSet<>();
        for (Row row : section.rows()) {
            openers.addAll(row.words().subList(0, Math.min(1, row.width())));
        }
        return openers;
    }

    /** Lists that belong to the vertices in turn, or null. */
    static @Nullable ListRows byPlace(Section section) {
        List<Row> lists = listsByPlace(section);
        if (lists.isEmpty() || outOfRange(lists) != null) {
            return null;
        }
        int first = firstNumber(lists);
        List<Row> rows = new ArrayList<>();
        int selfListed = 0;
        for (Row list : lists) {
            List<String> words = new ArrayList<>(List.of(String.valueOf(first + rows.size())));
            selfListed += list.width() > 0 && list.word(0).equals(words.get(0)) ? 1 : 0;
            words.addAll(list.words());
            rows.add(list.withWords(words));
        }
        boolean json = lists.get(0).kind() == Row.Kind.LISTED;
        ListRows read = new ListRows(selfListed == lists.size() && !json ? lists : rows, !json);
        // Pairs and triples are edges, unless they happen to be the lists of an undirected graph.
        boolean uniform = section.all(row -> row.width() == 2) || section.all(row -> row.width() == 3 && hasLoop(rows));
        return json && uniform && !read.isSimple() ? null : read;
    }

    private static boolean hasLoop(List<Row> rows) {
        for (Row row : rows) {
            if (row.words().lastIndexOf(row.word(0)) > 0) {
                return true;
            }
        }
        return false;
    }

    /** The inner lists of a JSON list, or the numbers before each -1. There are none if the rows are neither. */
    static List<Row> listsByPlace(Section section) {
        if (section.all(row -> row.kind() == Row.Kind.LISTED && GraphBuilder.allWhole(row.words()))) {
            return section.rows();
        }
        List<Row> lists = new ArrayList<>();
        if (section.all(row -> row.kind() == Row.Kind.BARE && row.words().lastIndexOf(END) == row.width() - 1)) {
            for (Row row : section.rows()) {
                for (int start = 0, end = 0; end < row.width(); end++) {
                    if (row.word(end).equals(END)) {
                        lists.add(row.withWords(row.words().subList(start, end)));
                        start = end + 1;
                    }
                }
            }
        }
        return lists;
    }

    /** Vertices count from 1 if there is no 0 and the last is named. */
    private static int firstNumber(List<Row> lists) {
        boolean last = false;
        for (Row list : lists) {
            if (list.words().contains("0")) {
                return 0;
            }
            last |= list.words().contains(String.valueOf(lists.size()));
        }
        return last ? 1 : 0;
    }

    /** The refusal of the first word that is no vertex, or null. */
    static @Nullable Refusal outOfRange(List<Row> lists) {
        int first = firstNumber(lists);
        for (Row list : lists) {
            for (String word : list.words()) {
                if (WordScanner.number(word) < first || WordScanner.number(word) - first >= lists.size()) {
                    return list.refusal(
                            "format.graph.vertex", Characters.excerpt(word), first, first + lists.size() - 1);
                }
            }
        }
        return null;
    }

    private boolean isSimple() {
        return rows.size() <= Graph.MOST_VERTICES
                && !hasLoop(rows)
                && !GraphCode.hasOneWayArc(build(false, new Notes()).code());
    }

    @Override
    public CodedGraph build(Notes notes) {
        CodedGraph asListed = build(false, notes);
        if (!bothWays || !GraphCode.hasOneWayArc(asListed.code())) {
            return asListed;
        }
        notes.add("format.note.bothWays");
        return build(true, notes);
    }

    private CodedGraph build(boolean mutual, Notes notes) {
        GraphBuilder graph = new GraphBuilder(notes);
        for (Row row : rows) {
            graph.vertex(row.word(0), row.line());
        }
        for (Row row : rows) {
            int from = graph.vertex(row.word(0), row.line());
            for (String neighbour : row.words().subList(1, row.width())) {
                if (!neighbour.equals(END)) {
                    graph.join(from, graph.vertex(neighbour, row.line()), mutual);
                }
            }
        }
        return graph.build();
    }
}
