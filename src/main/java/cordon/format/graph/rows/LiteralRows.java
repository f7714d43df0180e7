package cordon.format.graph.rows;

import cordon.format.scan.Notes;
import java.util.ArrayList;
import java.util.List;

/** Turns literals into rows. */
final class LiteralRows {
    private LiteralRows() {}

    /** Whether a group that stands alone is a dictionary or a list of lists, and not one row in brackets. */
    static boolean holdsGraphs(Literal group) {
        List<Literal> members = group.members();
        return !members.isEmpty() && (members.get(0).key() || allGroups(members));
    }

    /** The group itself, or its members if each of them is a graph. */
    static List<Literal> graphsIn(Literal group) {
        for (Literal member : group.members()) {
            if (member.key() || member.bracket() == '(' || !holdsGraphs(member)) {
                return List.of(group);
            }
        }
        return group.members();
    }

    static List<Row> ofGraph(Literal group, Notes notes) {
        List<Literal> members = group.members();
        if (members.get(0).key()) {
            return entries(members, notes);
        }
        List<Row> rows = new ArrayList<>();
        for (Literal member : members) {
            rows.add(row(member.members(), Row.Kind.LISTED, member.line()));
        }
        return rows;
    }

    static List<Row> ofLine(List<Literal> items, Notes notes) {
        if (items.get(0).key()) {
            return entries(items, notes);
        }
        if (!allGroups(items) || isEdgeWithAttributes(items)) {
            return List.of(row(items, Row.Kind.BARE, items.get(0).line()));
        }
        List<Row> rows = new ArrayList<>();
        for (Literal group : items) {

            List<Literal> words = new ArrayList<>();
            for (Literal item : group.items()) {
                if (!item.isBreak()) {
                    words.add(item);
                } else if (group.bracket() == '[' && !words.isEmpty()) {
                    rows.add(row(words, Row.Kind.BARE, words.get(0).line()));
                    words.clear();
                }
            }
            if (!words.isEmpty()) {
                rows.add(row(words, Row.Kind.BARE, words.get(0).line()));
            }
        }
        return rows;
    }

    /** A row for each key. Its neighbours follow it, bare, in a list, or as the keys of a further dictionary. */
    private static List<Row> entries(List<Literal> items, Notes notes) {
        List<Row> rows = new ArrayList<>();
        boolean tuples = items.get(0).isGroup();
        for (Literal item : items) {
            if (item.key()) {
                rows.add(new Row(new ArrayList<>(), Row.Kind.KEYED, item.line()));
            }
            List<String> words = rows.get(rows.size() - 1).words();
            List<Literal> named = item.isGroup() && !item.key() ? item.members() : List.of(item);
            boolean keys = !named.isEmpty() && named.get(0).key();
            for (Literal vertex : named) {
                boolean weighted = !tuples && !keys && !vertex.members().isEmpty();
                if (keys == vertex.key()) {
                    words.add(weighted ? vertex.members().get(0).name() : vertex.name());
                }
                if (weighted || (keys && !vertex.key() && !vertex.name().equals("()"))) {
                    notes.add("format.note.weights", vertex.line());
                }
            }
        }
        return rows;
    }

    /** A dictionary in third place holds an edge's attributes, and stands for its weight. A list joins its row. */
    private static Row row(List<Literal> items, Row.Kind kind, int line) {
        List<String> words = new ArrayList<>(items.size());
        for (Literal item : items) {
            if (item.bracket() == '{' && words.size() == 2) {
                words.add(item.items().isEmpty() ? "None" : "1");
            } else if (item.bracket() == '[' && kind == Row.Kind.BARE) {
                words.addAll(row(item.members(), Row.Kind.LISTED, line).words());
            } else if (!item.isBreak()) {
                words.add(item.name());
            }
        }
        return new Row(words, kind, line);
    }

    private static boolean isEdgeWithAttributes(List<Literal> groups) {
        return groups.size() == 3
                && groups.get(0).bracket() == '('
                && groups.get(2).bracket() == '{';
    }

    private static boolean allGroups(List<Literal> items) {
        for (Literal item : items) {
            if (!item.isGroup()) {
                return false;
            }
        }
        return true;
    }
}
