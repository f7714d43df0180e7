package cordon.format.graph.rows;

import java.util.List;
import java.util.function.Predicate;

/**
 * The rows of one graph.
 *
 * @param order the count of vertices that a heading such as {@code Graph 1, order 5.} gives, or {@link #UNSTATED}
 * @param heading the words of the last title above the rows, which may name a matrix's columns
 * @param line on which it starts
 */
record Section(List<Row> rows, int order, List<String> heading, int line) {
    static final int UNSTATED = -1;

    Section withRows(List<Row> changed) {
        return new Section(changed, order, heading, line);
    }

    Section withoutFirstRow() {
        return withRows(rows.subList(1, rows.size()));
    }

    /** Whether there are rows, and all of them pass a test. */
    boolean all(Predicate<Row> test) {
        for (Row row : rows) {
            if (!test.test(row)) {
                return false;
            }
        }
        return !rows.isEmpty();
    }
}
