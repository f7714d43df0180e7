package cordon.format.graph;

import cordon.format.scan.Characters;
import cordon.game.Graph;
import cordon.text.Message;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One graph in graph6: its count of vertices, then the upper triangle of its matrix column by column, six bits to a
 * character from {@code ?} up.
 */
public final class Graph6Code {
    private static final char ZERO = '?';

    private static final char LONG_FORM = '~';

    private Graph6Code() {}

    static boolean isCharacter(char c) {
        return c >= ZERO && c <= LONG_FORM;
    }

    /** The count of vertices that a code opens with. */
    public static int vertices(String code) {
        if (code.charAt(0) != LONG_FORM || code.length() < 4) {
            return code.charAt(0) - ZERO;
        }
        return ((code.charAt(1) - ZERO) << 12) | ((code.charAt(2) - ZERO) << 6) | (code.charAt(3) - ZERO);
    }

    private static int headLength(String code) {
        return code.charAt(0) == LONG_FORM ? 4 : 1;
    }

    /** Why a word is not a graph that Cordon takes, or null if it is one. */
    static @Nullable Message fault(String code) {
        if (code.startsWith(":") || code.startsWith("&") || code.startsWith(">>")) {
            return Message.of("format.graph6.cousin");
        }
        for (int i = 0; i < code.length(); i++) {
            if (!isCharacter(code.charAt(i))) {
                String stray = Characters.excerpt(code.substring(i, i + 1));
                return Message.of("format.graph6.character", stray, Characters.excerpt(code));
            }
        }
        int vertices = vertices(code);
        if (vertices == 0 || vertices > Graph.MOST_VERTICES) {
            return Message.of("format.graph.size", vertices, Graph.MOST_VERTICES);
        }
        int bits = vertices * (vertices - 1) / 2;
        int due = headLength(code) + (bits + 5) / 6;
        if (code.length() != due) {
            return Message.of("format.graph6.length", Characters.excerpt(code), vertices, due, code.length());
        }
        int padding = (code.charAt(due - 1) - ZERO) & ((1 << (5 - (bits + 5) % 6)) - 1);
        return padding == 0 ? null : Message.of("format.graph6.padding", Characters.excerpt(code));
    }

    /** Each vertex's neighbours in rising order, for a code that a reader has accepted. */
    public static int[][] neighbours(String code) {
        int vertices = vertices(code);
        int head = headLength(code);
        int[][] neighbours = new int[vertices][];
        int[] found = new int[vertices];
        for (int vertex = 0; vertex < vertices; vertex++) {
            int count = 0;
            for (int other = 0; other < vertices; other++) {
                int high = Math.max(vertex, other);
                int bit = high * (high - 1) / 2 + Math.min(vertex, other);
                if (other != vertex && ((code.charAt(head + bit / 6) - ZERO) & (32 >> (bit % 6))) != 0) {
                    found[count++] = other;
                }
            }
            neighbours[vertex] = Arrays.copyOf(found, count);
        }
        return neighbours;
    }
}
