package cordon.format.graph.rows;

import cordon.format.graph.code.CodedGraph;
import cordon.format.graph.code.GraphBuilder;
import cordon.format.graph.code.GraphCode;
import cordon.format.graph.code.GraphList;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads each section of a text in the first shape that fits it. */
public final class RowsReader {
    private static final Shape[] SHAPES = Shape.values();

    private final @Nullable Shape wanted;
    private final Notes notes;
    private final Quotes quotes;

    /** Whether the edges under a header are one-way. */
    private final boolean digraphs;

    /** A graph that some rows can be, which is put together only if it is taken. */
    interface Candidate {
        CodedGraph build(Notes notes);
    }

    private RowsReader(String text, @Nullable Shape wanted, boolean digraphs, Notes notes) {
        this.digraphs = digraphs;
        this.wanted = wanted;
        this.notes = notes;
        quotes = new Quotes(text);
    }

    /** The wanted shape is taken wherever it fits. */
    public static void read(String text, @Nullable Shape wanted, Notes notes, GraphList into) {
        List<Section> sections = Sections.of(text, notes);
        RowsReader reader = new RowsReader(text, wanted, EdgeCounts.showDigraphs(sections), notes);
        for (Section section : sections) {
            for (Section graph :
                    reader.graphsIn(EdgeTable.endsOnly(Titles.skip(section, reader.quotes, notes), notes))) {
                int line = graph.rows().isEmpty()
                        ? graph.line()
                        : graph.rows().get(0).line();
                into.add(reader.read(graph, line), line);
            }
        }
    }

    private List<Section> graphsIn(Section section) {
        List<Section> parts = EdgeCounts.split(section);
        parts = parts.size() > 1 ? parts : splitAtCounts(section);
        return parts.size() > 1 ? parts : splitAtBlanks(section);
    }

    /** The matrices or lists that follow one another, each under its count of vertices, as {@code showg -q} prints them. */
    private static List<Section> splitAtCounts(Section section) {
        List<Section> parts = new ArrayList<>();
        List<Row> rows = section.rows();
        for (int start = 0; start < rows.size(); ) {
            Row count = rows.get(start++);
            int order = count.loneNumber();
            if (!isCount(count) || order > rows.size() - start) {
                return List.of();
            }
            Section part = new Section(rows.subList(start, start + order), order, List.of(), count.line());
            if (!part.all(row -> row.kind() == Row.Kind.KEYED) && MatrixRows.of(part, false) == null) {
                return List.of();
            }
            parts.add(part);
            start += order;
        }
        return parts;
    }

    /** Blank lines separate matrices and lists, never edges. Rows that are merely spaced out stay together. */
    private List<Section> splitAtBlanks(Section section) {
        List<Section> parts = new ArrayList<>();
        List<Row> rows = section.rows();
        for (int start = 0, end = 1; end <= rows.size(); end++) {
            boolean lead = end == start + 1 && Titles.couldLead(rows.get(start));
            if (end == rows.size()
                    || (!lead
                            && rows.get(end).kind() != Row.Kind.LISTED
                            && blankBetween(rows.get(end - 1), rows.get(end)))) {
                parts.add(section.withRows(rows.subList(start, end)));
                start = end;
            }
        }
        if (parts.size() < 2 || EdgeRows.pairs(section) != null || !isWhole(parts.get(0), parts.get(1))) {
            return List.of(section);
        }
        for (int i = 1; i < parts.size(); i++) {
            parts.set(i, Titles.skip(parts.get(i), quotes, notes));
        }
        return parts;
    }

    private boolean blankBetween(Row above, Row below) {
        return below.line() > above.line() + 1 && quotes.isBlank(above.line() + 1);
    }

    private static boolean isWhole(Section part, Section next) {
        Section uncounted = isCount(part.rows().get(0)) ? part.withoutFirstRow() : part;
        return part.rows().size() > 1
                && (MatrixRows.of(uncounted, false) != null
                        || ListRows.byPlace(uncounted) != null
                        || ListRows.isClosed(uncounted)
                        || (part.rows().get(0).kind() == Row.Kind.KEYED
                                && part.rows()
                                        .get(0)
                                        .word(0)
                                        .equals(next.rows().get(0).word(0))));
    }

    private CodedGraph read(Section section, int line) {
        if (section.order() == 0) {
            return new GraphBuilder(notes).build();
        }
        if (section.rows().size() == 1
                && section.rows().get(0).loneNumber() != WordScanner.NO_NUMBER
                && section.order() == Section.UNSTATED) {
            throw section.rows().get(0).refusal("format.graph.none");
        }
        // showg lists an edge from both ends, so under its headings a list that does not is a digraph's.
        boolean listed = section.order() > 0 && section.all(row -> row.kind() == Row.Kind.KEYED);
        Shape preferred = wanted == null && listed ? Shape.ARCS : wanted;
        Shape shape = preferred != null && candidate(preferred, section) != null ? preferred : firstFitting(section);
        if (shape == null) {
            throw Misfit.explain(section, line, quotes);
        }
        if (shape == wanted
                || (section.rows().get(0).kind() != Row.Kind.KEYED
                        && !EdgeRows.isJoined(section.rows().get(0)))) {
            notes.add("format.note.shape", shape.title());
        }
        Candidate taken = digraphs && shape == Shape.HEADED
                ? Objects.requireNonNull(EdgeCounts.read(section)).oneWay()
                : Objects.requireNonNull(candidate(shape, section));
        CodedGraph graph = taken.build(notes);
        // An upper triangle, as showg -t prints, looks just like a digraph.
        if (shape == Shape.ARCS && GraphCode.hasOneWayArc(graph.code())) {
            notes.add("format.note.shape", shape.title());
        }
        int vertices = GraphCode.vertices(graph.code());
        if (section.order() != Section.UNSTATED && section.order() != vertices) {
            throw WordScanner.refusalAt(section.line(), Message.of("format.graph.order", section.order(), vertices));
        }
        return graph;
    }

    private static @Nullable Shape firstFitting(Section section) {
        for (Shape shape : SHAPES) {
            if (!section.rows().isEmpty() && candidate(shape, section) != null) {
                return shape;
            }
        }
        return null;
    }

    private static @Nullable Candidate candidate(Shape shape, Section section) {
        return switch (shape) {
            case MATRIX -> MatrixRows.of(section, false);
            case LISTS -> ListRows.byPlace(section);
            case HEADED -> EdgeCounts.read(section);
            case COUNTED -> counted(section);
            case EDGES -> EdgeRows.pairs(section);
            case NEIGHBOURS -> ListRows.byName(section, true);
            case WEIGHTED_EDGES -> EdgeRows.weighted(section);
            case WEIGHTED_MATRIX -> MatrixRows.of(section, true);
            case PAIRS -> EdgeRows.runs(section);
            case NUMBERED -> EdgeRows.numbered(section);
            case ARCS -> ListRows.byName(section, false);
        };
    }

    /** A row of a packed matrix is a number too. */
    private static boolean isCount(Row row) {
        return row.loneNumber() > 0 && !MatrixRows.isPacked(row);
    }

    private static @Nullable Candidate counted(Section section) {
        List<Row> rows = section.rows();
        if (rows.size() < 2 || !isCount(rows.get(0)) || isCount(rows.get(1))) {
            return null;
        }
        Shape shape = firstFitting(section.withoutFirstRow());
        Candidate rest = shape == null ? null : candidate(shape, section.withoutFirstRow());
        return rest != null
                        && GraphCode.vertices(rest.build(new Notes()).code())
                                == rows.get(0).loneNumber()
                ? rest
                : null;
    }
}
