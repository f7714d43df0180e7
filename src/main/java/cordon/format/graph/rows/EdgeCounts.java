package cordon.format.graph.rows;

import cordon.format.graph.code.GraphBuilder;
import cordon.format.graph.code.GraphCode;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A header {@code n m} above edges. It looks like an edge, so it is taken only if both counts fit all that follows. */
final class EdgeCounts {
    private EdgeCounts() {}

    /** The edges below a header that fits them, or null. */
    static @Nullable EdgeList read(Section section) {
        EdgeList edges = covered(section);
        return edges != null && edges.size() == count(section, 1) ? edges : null;
    }

    /**
     * The graphs that follow one another, each under a header that fits it, as {@code showg -eq} prints them. There are
     * none unless some row has several edges, since the rows could otherwise be one list of edges.
     */
    static List<Section> split(Section section) {
        List<Row> rows = section.rows();
        if (section.all(row -> row.width() <= 2) || !section.all(row -> GraphBuilder.allWhole(row.words()))) {
            return List.of();
        }
        List<Section> parts = new ArrayList<>();
        for (int start = 0, end = 1; start < rows.size(); start = end++) {
            Row header = rows.get(start);
            if (header.width() != 2) {
                return List.of();
            }
            for (long due = 2L * WordScanner.number(header.word(1)); due > 0 && end < rows.size(); end++) {
                due -= rows.get(end).width();
            }
            Section part =
                    new Section(rows.subList(start, end), WordScanner.number(header.word(0)), List.of(), header.line());
            if (read(part) == null) {
                return List.of();
            }
            parts.add(part);
        }
        return parts;
    }

    /** Whether {@code showg -e} printed digraphs: under its headings, an undirected edge has its lower end first. */
    static boolean showDigraphs(List<Section> sections) {
        for (Section section : sections) {
            EdgeList edges = section.order() == Section.UNSTATED ? null : read(section);
            if (edges != null && edges.descends()) {
                return true;
            }
        }
        return false;
    }

    /** Whether the first row promises too many edges to be an edge itself, but not as many as there are. */
    static boolean promisesMore(Section section) {
        EdgeList edges = covered(section);
        return edges != null && edges.size() != count(section, 1) && count(section, 1) - 1 > count(section, 0);
    }

    /** The refusal of a section that {@link #promisesMore}. */
    static Refusal miscounted(Section section) {
        int found = Objects.requireNonNull(covered(section)).size();
        return section.rows().get(0).refusal("format.graph.header", count(section, 0), count(section, 1), found);
    }

    private static int count(Section section, int index) {
        return WordScanner.number(section.rows().get(0).word(index));
    }

    /** The edges below the first row, if that is two numbers and the first of them covers every vertex. */
    private static @Nullable EdgeList covered(Section section) {
        List<Row> rows = section.rows();
        if (rows.isEmpty()
                || rows.get(0).kind() != Row.Kind.BARE
                || rows.get(0).width() != 2
                || !GraphBuilder.allWhole(rows.get(0).words())
                || (rows.size() == 1
                        ? section.order() == Section.UNSTATED
                        : rows.get(1).line() == rows.get(0).line())) {
            return null;
        }
        EdgeList edges = EdgeRows.of(section.withoutFirstRow(), EdgeRows.Layout.MANY_PAIRS);
        edges = edges == null ? EdgeRows.weighted(section.withoutFirstRow()) : edges;
        int vertices = count(section, 0);
        if (edges == null || (edges.size() == 0 && rows.size() > 1)) {
            return null;
        }
        if (edges.highest() < 0 && rows.size() > 1) {
            return GraphCode.vertices(edges.build(new Notes()).code()) == vertices ? edges : null;
        }
        return edges.highest() - edges.lowest() < vertices ? edges.withVertices(vertices) : null;
    }
}
