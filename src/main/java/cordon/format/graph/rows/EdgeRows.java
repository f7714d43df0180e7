package cordon.format.graph.rows;

import cordon.format.graph.code.GraphBuilder;
import cordon.format.link.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads rows as edges: {@code a b}, {@code a-b}, {@code a -> b}, or a lone vertex. Each way gives null if it does not fit. */
final class EdgeRows {
    /** What may stand on a row. */
    enum Layout {
        PAIR,
        PAIR_AND_WEIGHT,
        MANY_PAIRS
    }

    private EdgeRows() {}

    static @Nullable EdgeList pairs(Section section) {
        return EdgeCounts.promisesMore(section) ? null : of(section, Layout.PAIR);
    }

    static @Nullable EdgeList weighted(Section section) {
        return of(section, Layout.PAIR_AND_WEIGHT);
    }

    /** Any rows of even length pair up, a damaged matrix's too. Those have loops, which pairs are not allowed here. */
    static @Nullable EdgeList runs(Section section) {
        EdgeList read = EdgeCounts.promisesMore(section) ? null : of(section, Layout.MANY_PAIRS);
        return read == null || read.hasLoop() ? null : read;
    }

    static @Nullable EdgeList numbered(Section section) {
        EdgeList read = pairs(section);
        read = read == null ? weighted(section) : read;
        return read == null || read.highest() < 0
                ? null
                : read.withVertices(Math.min(read.highest(), Integer.MAX_VALUE - 1) + 1 - read.lowest());
    }

    static @Nullable EdgeList of(Section section, Layout layout) {
        EdgeList read = parse(section, layout);
        return read != null && Misfit.strayName(read.ends()) == null ? read : null;
    }

    /** Takes any word for a vertex. */
    static @Nullable EdgeList parse(Section section, Layout layout) {
        boolean hyphensJoin = section.all(row -> !namesHaveHyphens(row));
        List<EdgeList.Edge> edges = new ArrayList<>();
        int weightLine = 0;
        for (Row row : section.rows()) {
            List<String> words = split(row, hyphensJoin);
            if (layout == Layout.PAIR_AND_WEIGHT && words.size() > 2) {
                String weight = words.remove(words.size() - 1);
                weightLine = weightLine == 0 && Numbers.isNumber(weight) ? row.line() : weightLine;
                if (!Numbers.isWeight(weight) && row.kind() != Row.Kind.LISTED) {
                    return null;
                }
            } else if (layout == Layout.PAIR_AND_WEIGHT) {
                return null;
            }
            if (row.kind() == Row.Kind.KEYED
                    || !add(row, words, layout, section.rows().size() == 1, edges)) {
                return null;
            }
        }
        return new EdgeList(edges, 0, 0, weightLine);
    }

    /** Whether a row has a sign between two vertices. */
    static boolean isJoined(Row row) {
        for (String word : row.words()) {
            if (Row.isJoiner(word) || (hasHyphen(word) && row.kind() != Row.Kind.KEYED)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasHyphen(String word) {
        return word.indexOf('-') > 0 && !word.endsWith("-") && !word.contains("--") && !Numbers.isNumber(word);
    }

    /** In {@code Saint-Denis Paris}, the second name shows that the hyphen is part of the first. */
    private static boolean namesHaveHyphens(Row row) {
        boolean hyphen = false;
        boolean other = false;
        for (String word : row.words()) {
            hyphen |= hasHyphen(word) && !GraphBuilder.isWhole(word.replace("-", ""));
            other |= !hasHyphen(word) && !Numbers.isWeight(word);
        }
        return hyphen && other;
    }

    private static List<String> split(Row row, boolean hyphensJoin) {
        List<String> words = new ArrayList<>();
        for (String word : row.words()) {
            List<String> parts = hyphensJoin && hasHyphen(word) ? Values.split(word, '-') : List.of(word);
            for (int i = 0; i < parts.size(); i++) {
                words.addAll(i == 0 ? List.of(parts.get(i)) : List.of(Row.BOTH_WAYS, parts.get(i)));
            }
        }
        return words;
    }

    /** Adds a row's edges, and says whether the layout allows them. */
    private static boolean add(Row row, List<String> words, Layout layout, boolean alone, List<EdgeList.Edge> edges) {
        List<String> bare = new ArrayList<>();
        int joined = 0;
        for (int i = 0; i < words.size(); i++) {
            boolean before = i > 0 && Row.isJoiner(words.get(i - 1));
            boolean after = i + 1 < words.size() && Row.isJoiner(words.get(i + 1));
            if (!Row.isJoiner(words.get(i))) {
                bare.addAll(before || after ? List.of() : List.of(words.get(i)));
            } else if (before || after || i == 0 || i + 1 == words.size()) {
                return false;
            } else {
                edges.add(new EdgeList.Edge(words.get(i - 1), words.get(i), words.get(i + 1), row.line()));
                joined++;
            }
        }
        for (int i = 0; i < bare.size(); i += 2) {
            boolean lone = i + 1 == bare.size();
            edges.add(
                    new EdgeList.Edge(bare.get(i), lone ? "" : Row.BOTH_WAYS, bare.get(lone ? i : i + 1), row.line()));
        }
        if (joined > 0) {
            // A number after the only edge of a row is its weight.
            return bare.isEmpty() || (bare.size() == 1 && (joined > 1 || alone));
        }
        return bare.size() == 2
                || (bare.size() == 1 && row.kind() == Row.Kind.BARE && !MatrixRows.isPacked(row))
                || (layout == Layout.MANY_PAIRS && row.kind() == Row.Kind.BARE && bare.size() % 2 == 0);
    }
}
