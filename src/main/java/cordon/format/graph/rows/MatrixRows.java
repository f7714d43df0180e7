package cordon.format.graph.rows;

import cordon.format.graph.code.CodedGraph;
import cordon.format.graph.code.GraphBuilder;
import cordon.format.scan.Notes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Rows that are an adjacency matrix.
 *
 * @param cells the rows without the header and the labels
 * @param names from the labels or the header, or none
 */
record MatrixRows(List<Row> cells, List<String> names) implements RowsReader.Candidate {
    /** A smaller matrix could not be told from edges, unless a heading gives its order. */
    private static final int SMALLEST = 3;

    /** The matrix, or null if the rows are none. One with weights must be symmetric, with zeros on its diagonal. */
    static @Nullable MatrixRows of(Section section, boolean weighted) {
        List<Row> rows = unpacked(section);
        for (int header = 0; header <= 1 && header < rows.size(); header++) {
            int size = rows.size() - header;
            int labels = rows.get(header).width() - size;
            if ((size >= SMALLEST || (size == section.order() && header == 0)) && (labels == 0 || labels == 1)) {
                List<String> heading = header == 1 ? rows.get(0).words() : section.heading();
                MatrixRows matrix = split(rows.subList(header, rows.size()), labels, heading, header == 1);
                if (matrix != null && (weighted ? matrix.isWeighted() : matrix.holds(Numbers::isZeroOrOne))) {
                    return matrix;
                }
            }
        }
        return null;
    }

    /** Takes off the labels. A row that must be the header has to name every column, and in the order of the labels. */
    private static @Nullable MatrixRows split(List<Row> rows, int labels, List<String> heading, boolean headed) {
        int size = rows.size();
        List<Row> cells = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Row row : rows) {
            if (row.width() != labels + size || (labels == 0 && row.kind() == Row.Kind.KEYED)) {
                return null;
            }
            names.addAll(row.words().subList(0, labels));
            cells.add(row.withWords(row.words().subList(labels, row.width())));
        }
        int corner = heading.size() - size;
        List<String> columns = corner == 0 || corner == labels ? heading.subList(corner, heading.size()) : List.of();
        boolean reordered =
                !columns.equals(names) && labels == 1 && new HashSet<>(columns).equals(new HashSet<>(names));
        boolean named = new HashSet<>(labels == 1 ? names : columns).size() == size;
        if (reordered || (labels == 1 && !named) || (headed && (!named || (labels == 1 && !columns.equals(names))))) {
            return null;
        }
        return new MatrixRows(cells, labels == 1 || !named ? names : columns);
    }

    /** Whether a row is one word of zeros and ones. */
    private static boolean isDigits(Row row) {
        return row.width() == 1
                && row.kind() != Row.Kind.KEYED
                && row.word(0).replace("0", "").replace("1", "").isEmpty();
    }

    /** Whether a row is zeros and ones with nothing between them, and is not a likely count such as 10. */
    static boolean isPacked(Row row) {
        return isDigits(row) && row.word(0).length() >= SMALLEST;
    }

    /** The rows, with a word for each digit if they are packed. */
    static List<Row> unpacked(Section section) {
        if (!section.all(MatrixRows::isDigits)) {
            return section.rows();
        }
        List<Row> unpacked = new ArrayList<>();
        for (Row row : section.rows()) {
            List<String> digits = new ArrayList<>();
            for (char digit : row.word(0).toCharArray()) {
                digits.add(digit == '0' ? "0" : "1");
            }
            unpacked.add(row.withWords(digits));
        }
        return unpacked;
    }

    private boolean holds(Predicate<String> test) {
        for (Row row : cells) {
            for (String cell : row.words()) {
                if (!test.test(cell)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isWeighted() {
        if (!holds(Numbers::isNumber) || holds(Numbers::isZeroOrOne)) {
            return false;
        }
        for (int from = 0; from < cells.size(); from++) {
            for (int to = 0; to <= from; to++) {
                if (!cells.get(from).word(to).equals(cells.get(to).word(from)) || joins(from, from)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean joins(int from, int to) {
        return !Numbers.isZero(cells.get(from).word(to));
    }

    @Override
    public CodedGraph build(Notes notes) {
        GraphBuilder graph = new GraphBuilder(notes);
        int line = cells.get(0).line();
        graph.numbered(0, names.isEmpty() ? cells.size() : 0, line);
        int[] places = new int[cells.size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = names.isEmpty() ? i : graph.vertex(names.get(i), line);
        }
        for (int from = 0; from < places.length; from++) {
            for (int to = 0; to < places.length; to++) {
                if (joins(from, to)) {
                    graph.join(places[from], places[to], false);
                }
            }
        }
        if (!holds(Numbers::isZeroOrOne)) {
            notes.add("format.note.weights", line);
        }
        return graph.build();
    }
}
