package cordon.format.graph.rows;

import cordon.format.graph.code.GraphBuilder;
import cordon.format.scan.Characters;
import cordon.format.scan.WordScanner;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says what is wrong with rows that no shape fits, in terms of the shape that they most resemble. */
final class Misfit {
    private Misfit() {}

    static Refusal explain(Section section, int line, Quotes quotes) {
        if (section.rows().isEmpty()) {
            return WordScanner.refusalAt(line, Message.of("format.graph.none"));
        }
        Refusal refusal = asMatrix(section.withRows(MatrixRows.unpacked(section)));
        refusal = refusal != null ? refusal : asLists(section);
        if (refusal != null) {
            return refusal;
        }
        return EdgeCounts.promisesMore(section) ? EdgeCounts.miscounted(section) : asEdges(section, quotes);
    }

    private static @Nullable Refusal asMatrix(Section section) {
        int words = 0;
        int bits = 0;
        for (Row row : section.rows()) {
            for (String word : row.words()) {
                words++;
                bits += Numbers.isZeroOrOne(word) ? 1 : 0;
            }
        }
        if (4 * bits < 3 * words || words < 2 * section.rows().size() + 2) {
            return null;
        }
        int width = commonWidth(section.rows());
        for (Row row : section.rows()) {
            for (String word : row.words().subList(Math.min(1, row.width()), row.width())) {
                if (!Numbers.isZeroOrOne(word)) {
                    return row.refusal("format.matrix.entry", Characters.excerpt(word));
                }
            }
            if (row.width() != width) {
                return row.refusal("format.matrix.row", row.width(), width);
            }
        }
        return section.rows()
                .get(0)
                .refusal("format.matrix.square", section.rows().size(), width);
    }

    private static @Nullable Refusal asLists(Section section) {
        List<Row> lists = ListRows.listsByPlace(section);
        if (!lists.isEmpty()) {
            return ListRows.outOfRange(lists);
        }
        Set<String> openers = ListRows.openers(section);
        boolean keyed = section.rows().get(0).kind() == Row.Kind.KEYED;
        if (!keyed
                && (openers.size() < section.rows().size()
                        || commonWidth(section.rows()) == 2
                        || section.all(row -> row.width() <= 3))) {
            return null;
        }
        Set<String> seen = new HashSet<>();
        for (Row row : section.rows()) {
            if (keyed != (row.kind() == Row.Kind.KEYED) || EdgeRows.isJoined(row)) {
                return keyed ? row.refusal("format.lists.colon") : null;
            }
            if (!seen.add(row.word(0))) {
                return row.refusal("format.graph.twice", Characters.excerpt(row.word(0)));
            }
            for (String word : keyed ? List.<String>of() : row.words()) {
                if (!openers.contains(word)) {
                    return row.refusal("format.lists.unknown", Characters.excerpt(word));
                }
            }
        }
        return strayName(section.rows());
    }

    /** Points at the first row that is not an edge like most of the others. */
    private static Refusal asEdges(Section section, Quotes quotes) {
        EdgeRows.Layout layout = commonWidth(section.rows()) == 3
                        && !EdgeRows.isJoined(section.rows().get(0))
                ? EdgeRows.Layout.PAIR_AND_WEIGHT
                : EdgeRows.Layout.PAIR;
        List<Row> ends = new ArrayList<>();
        for (Row row : section.rows()) {
            EdgeList edges = EdgeRows.parse(section.withRows(List.of(row)), layout);
            if (edges == null) {
                return row.refusal(
                        layout == EdgeRows.Layout.PAIR ? "format.graph.pairs" : "format.graph.triples",
                        quotes.line(row.line()));
            }
            ends.addAll(edges.ends());
        }
        Refusal stray = strayName(ends);
        Row first = section.rows().get(0);
        return stray != null ? stray : first.refusal("format.graph.pairs", quotes.line(first.line()));
    }

    /** The refusal of a negative number, or of the only word among numbers, which is likelier a slip than a name. */
    static @Nullable Refusal strayName(List<Row> rows) {
        Refusal stray = null;
        int names = 0;
        int numbers = 0;
        for (Row row : rows) {
            for (String word : row.words()) {
                boolean negative = word.startsWith("-") && !(word.equals("-1") && row.kind() == Row.Kind.KEYED);
                if (GraphBuilder.isWhole(word) || (word.startsWith("-") && !negative)) {
                    numbers++;
                } else if (negative || names++ == 0) {
                    stray = row.refusal("format.number", Characters.excerpt(word));
                }
                if (negative) {
                    return stray;
                }
            }
        }
        return names == 1 && numbers > 0 ? stray : null;
    }

    /** The width that most rows have; of two equally common, the one that comes first. */
    private static int commonWidth(List<Row> rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        int common = rows.get(0).width();
        for (Row row : rows) {
            if (counts.merge(row.width(), 1, (a, b) -> a + b) > counts.getOrDefault(common, 0)) {
                common = row.width();
            }
        }
        return common;
    }
}
