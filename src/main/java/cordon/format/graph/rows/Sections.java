package cordon.format.graph.rows;

import cordon.format.graph.code.GraphBuilder;
import cordon.format.scan.CharScanner;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import java.util.ArrayList;
import java.util.List;

/** Cuts a text into sections: one for each heading such as {@code Graph 2}, and one for each outermost list. */
final class Sections {
    private static final int MOST_ROWS = 4_000_000;

    private final Notes notes;
    private final List<Section> sections = new ArrayList<>();

    /** The bare rows since the last section ended. */
    private Section open = empty(1);

    private int rows;

    private Sections(Notes notes) {
        this.notes = notes;
    }

    static List<Section> of(String text, Notes notes) {
        Sections cutter = new Sections(notes);
        CharScanner cursor = new CharScanner(text, notes);
        LiteralScanner literals = new LiteralScanner(cursor);
        while (!cursor.ended() && !(cutter.rows > 0 && cursor.atOutput())) {
            int line = cursor.line();
            cutter.accept(withoutLabel(literals.takeLine()), line);
            if (cutter.rows > MOST_ROWS) {
                throw cursor.refusal("format.graph.long");
            }
        }
        cutter.close(0);
        return cutter.sections;
    }

    private static Section empty(int line) {
        return new Section(new ArrayList<>(), Section.UNSTATED, List.of(), line);
    }

    /** A label such as {@code Edges:} is not a vertex with neighbours. */
    private static List<Literal> withoutLabel(List<Literal> items) {
        boolean label = items.size() > 1
                && items.get(0).key()
                && Titles.isTelltale(items.get(0).word());
        return label ? items.subList(1, items.size()) : items;
    }

    private void accept(List<Literal> items, int line) {
        if (items.isEmpty()) {
            return;
        }
        Literal first = items.get(0);
        if (isHeading(items)) {
            close(line);
            open = new Section(open.rows(), order(items), List.of(), line);
        } else if (items.size() == 1 && first.isGroup() && LiteralRows.holdsGraphs(first)) {
            for (Literal graph : LiteralRows.graphsIn(first)) {
                addWhole(LiteralRows.ofGraph(graph, notes), graph.line());
            }
        } else {
            for (Row row : LiteralRows.ofLine(items, notes)) {
                add(row);
            }
        }
    }

    private static boolean isHeading(List<Literal> items) {
        return items.size() > 1
                && Characters.lower(items.get(0).word()).equals("graph")
                && GraphBuilder.isWhole(items.get(1).word());
    }

    private static int order(List<Literal> heading) {
        return heading.size() == 4 && heading.get(2).word().equals("order")
                ? WordScanner.number(heading.get(3).word().replace(".", ""))
                : Section.UNSTATED;
    }

    /** Under its own headings, {@code showg} wraps a long list onto further lines. */
    private void add(Row row) {
        List<Row> added = open.rows();
        Row last = added.isEmpty() ? row : added.get(added.size() - 1);
        if (open.order() != Section.UNSTATED && last.kind() == Row.Kind.KEYED && row.kind() == Row.Kind.BARE) {
            last.words().addAll(row.words());
        } else {
            added.add(row);
            rows++;
        }
    }

    /** Adds a graph that one pair of brackets holds. The titles and the count above it belong to it. */
    private void addWhole(List<Row> whole, int line) {
        if (!open.rows().isEmpty() && !open.all(Titles::couldLead)) {
            close(line);
        }
        open.rows().addAll(whole);
        rows += whole.size();

        close(line);
    }

    private void close(int nextLine) {
        if (!open.rows().isEmpty() || open.order() != Section.UNSTATED) {
            sections.add(open);
        }
        open = empty(nextLine);
    }
}
