package cordon.format.graph.rows;

import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import java.util.ArrayList;
import java.util.List;

/** A table of edges whose header names the columns of their two ends, as spreadsheets and Gephi save one. */
final class EdgeTable {
    private static final List<String> SOURCES = List.of("source", "from", "src", "node1", "起点");
    private static final List<String> TARGETS = List.of("target", "to", "dst", "node2", "终点");

    private EdgeTable() {}

    /** The place of the first of the two columns among some words, or −1 if they are no such header. */
    static int sourceColumn(List<String> words) {
        for (int i = 0; i + 1 < words.size(); i++) {
            if (SOURCES.contains(Characters.lower(words.get(i)))
                    && TARGETS.contains(Characters.lower(words.get(i + 1)))) {
                return i;
            }
        }
        return -1;
    }

    /** The section with only the ends on each row, if it is such a table with further columns. A cell “Directed” makes an arc. */
    static Section endsOnly(Section section, Notes notes) {
        List<String> header = section.heading();
        int source = sourceColumn(header);
        // Edges with just a weight are a shape of their own.
        boolean plain = header.size() == 2 || (source == 0 && EdgeRows.weighted(section) != null);
        if (source < 0 || plain || !section.all(row -> row.kind() == Row.Kind.BARE && row.width() > source + 1)) {
            return section;
        }
        List<Row> rows = new ArrayList<>();
        for (Row row : section.rows()) {
            boolean directed = row.words().subList(source + 2, row.width()).contains("Directed");
            rows.add(row.withWords(
                    List.of(row.word(source), directed ? Row.FORTH : Row.BOTH_WAYS, row.word(source + 1))));
        }
        notes.add("format.note.columns", header.get(source), header.get(source + 1));
        return section.withRows(rows);
    }
}
