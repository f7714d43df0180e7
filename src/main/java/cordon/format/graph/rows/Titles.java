package cordon.format.graph.rows;

import cordon.format.graph.code.GraphBuilder;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import java.util.Collections;
import java.util.List;

/** Tells the titles above a graph from its rows, which may be words too. */
final class Titles {
    private static final int MOST = 20;

    /** Words of titles and of the heads of columns, which nobody gives to a vertex. */
    private static final List<String> TELLTALES = List.of(
            "graph",
            "edge",
            "edges",
            "list",
            "matrix",
            "adjacency",
            "input",
            "example",
            "sample",
            "copy",
            "source",
            "target",
            "from",
            "to",
            "src",
            "dst",
            "node1",
            "weight",
            "图",
            "边",
            "起点",
            "终点",
            "输入",
            "复制");

    private Titles() {}

    static boolean isTelltale(String word) {
        return TELLTALES.contains(Characters.lower(word));
    }

    /** Whether a row could be a title or a count of vertices. */
    static boolean couldLead(Row row) {
        return (isWorded(row) && !isEntry(row)) || row.loneNumber() != WordScanner.NO_NUMBER;
    }

    /** The section without its titles. The text is the one that it is from, for quoting. */
    static Section skip(Section section, Quotes quotes, Notes notes) {
        List<Row> rows = section.rows();
        int worded = 0;
        while (worded < Math.min(MOST, rows.size()) && isWorded(rows.get(worded)) && !isEntry(rows.get(worded))) {
            worded++;
        }
        int titles = section.withRows(rows.subList(worded, rows.size())).all(Titles::isNumeric) ? worded : 0;
        for (int i = titles; i < worded; i++) {
            // Whatever stands above a table's header is a title.
            titles = EdgeTable.sourceColumn(rows.get(i).words()) == 0 ? i + 1 : titles;
        }
        if (titles > 0 && titles == rows.size()) {
            throw rows.get(titles - 1).refusal("format.graph.none");
        }
        while (titles < worded
                && isTitle(rows.get(titles), section.withRows(rows.subList(titles + 1, rows.size())), quotes)) {
            titles++;
        }
        if (titles == 0) {
            return section;
        }
        notes.add(
                "format.note.title", rows.get(0).line(), quotes.line(rows.get(0).line()));
        return new Section(
                rows.subList(titles, rows.size()),
                section.order(),
                rows.get(titles - 1).words(),
                section.line());
    }

    /** Above named vertices, a title either names the columns of a table, or shares no word with the rows. */
    private static boolean isTitle(Row row, Section below, Quotes quotes) {
        if (row.width() > 2 && !hasNumber(row) && below.all(Titles::hasNumber)) {
            return true;
        }
        if (!below.all(other ->
                Collections.disjoint(other.words(), row.words().subList(0, Math.min(MOST, row.width()))))) {
            return false;
        }
        for (String word : row.words()) {
            if (isTelltale(word)) {
                return true;
            }
        }
        Row next = below.rows().get(0);
        if (row.width() == 1 && row.kind() == Row.Kind.BARE && next.kind() == Row.Kind.BARE) {
            throw row.refusal("format.graph.titleOrVertex", quotes.line(row.line()));
        }
        return !EdgeRows.isJoined(row) && (row.kind() != next.kind() || row.width() > Math.max(2, next.width()));
    }

    private static boolean isEntry(Row row) {
        return row.kind() == Row.Kind.LISTED || (row.kind() == Row.Kind.KEYED && row.width() > 1 && !hasNumber(row));
    }

    /** It has a word of two letters or more, or no number at all. */
    private static boolean isWorded(Row row) {
        for (String word : row.words()) {
            if (word.length() > 1
                    && !Numbers.isWeight(word)
                    && Characters.letter(word.charAt(0))
                    && Characters.letter(word.charAt(1))) {
                return true;
            }
        }
        return row.width() > 0 && !hasNumber(row);
    }

    private static boolean hasNumber(Row row) {
        for (String word : row.words()) {
            if (isNumeric(word)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNumeric(Row row) {
        for (String word : row.words()) {
            if (!isNumeric(word) && !Row.isJoiner(word)) {
                return false;
            }
        }
        return true;
    }

    /** An edge such as {@code 1-2} is one word here. */
    private static boolean isNumeric(String word) {
        return Numbers.isWeight(word) || GraphBuilder.isWhole(word.replace("-", ""));
    }
}
