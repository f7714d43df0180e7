package cordon.format.graph.rows;

import java.util.ArrayList;
import java.util.List;

/**
 * A word, or a bracketed group of further literals, as Python, JSON and their like write them.
 *
 * @param word empty for a group
 * @param bracket the one that opens a group, or a space for a word
 * @param key whether a colon follows
 */
record Literal(String word, char bracket, List<Literal> items, boolean key, int line) {
    /** Stands between the rows of a group that has no inner brackets: for a line ending, or MATLAB's semicolon. */
    static final Literal BREAK = word("\n", 0);

    static Literal word(String word, int line) {
        return new Literal(word, ' ', List.of(), false, line);
    }

    Literal asKey() {
        return new Literal(word, bracket, items, true, line);
    }

    boolean isGroup() {
        return bracket != ' ';
    }

    boolean isBreak() {
        return line == 0;
    }

    /** The items without the breaks between them. */
    List<Literal> members() {
        List<Literal> members = new ArrayList<>(items);
        members.removeIf(Literal::isBreak);
        return members;
    }

    /** The name of the vertex that it stands for. A tuple is one too, as in a grid graph. */
    String name() {
        if (!isGroup()) {
            return word;
        }
        List<String> parts = new ArrayList<>();
        for (Literal member : members()) {
            parts.add(member.name());
        }
        return "(" + String.join(",", parts) + ")";
    }
}
