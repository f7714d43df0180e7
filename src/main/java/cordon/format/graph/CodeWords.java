package cordon.format.graph;

import cordon.format.graph.code.GraphCode;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the codes on a line, bare or as Python prints them. Brackets, bars, backslashes and backticks are letters of
 * the codes, so they separate nothing here.
 */
final class CodeWords {
    private static final List<String> HEADERS = List.of(">>graph6<<", ">>sparse6<<", ">>digraph6<<");
    private static final String SEPARATORS = " \t,;";

    /** A code may open with three backticks too, but it is far longer than a fence. */
    private static final int LONGEST_FENCE = 20;

    private CodeWords() {}

    static List<String> of(String line) {
        List<String> words = new ArrayList<>(1);
        boolean fence = (line.startsWith("```") || line.startsWith("~~~")) && line.length() < LONGEST_FENCE;
        if (fence || line.equals("[") || line.equals("]")) {
            return words;
        }
        int start = 0;
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            int close = c == '"' || c == '\'' ? line.indexOf(c, at + 1) : -1;
            if (close >= 0) {
                String before = line.substring(start, at).trim();
                split(isSyntax(before) ? "" : before, words);
                split(unescaped(line.substring(at + 1, close), before.endsWith("b")), words);
                at = close;
                start = close + 1;
            }
        }
        String rest = line.substring(start);
        split(start > 0 && isSyntax(rest.trim()) ? "" : rest, words);
        return words;
    }

    /** Whether what stands beside a quoted code belongs to a list, a call or an assignment. */
    private static boolean isSyntax(String text) {
        boolean signs = true;
        for (int i = 0; i < text.length(); i++) {
            signs &= "[]{}(), b".indexOf(text.charAt(i)) >= 0;
        }
        return signs || text.indexOf('(') >= 0 || text.indexOf('=') >= 0;
    }

    /** Python doubles each backslash and may end with a line feed. A spreadsheet does neither, and the length tells. */
    private static String unescaped(String quoted, boolean bytes) {
        String asItIs = withoutHeader(quoted);
        if (!bytes && (asItIs.isEmpty() || GraphCode.fault(asItIs) == null)) {
            return quoted;
        }
        StringBuilder read = new StringBuilder();
        for (int i = 0; i < quoted.length(); i++) {
            boolean escape = quoted.startsWith("\\\\", i) || quoted.startsWith("\\n", i);
            i += escape ? 1 : 0;
            read.append(escape && quoted.charAt(i) == 'n' ? ' ' : quoted.charAt(i));
        }
        return read.toString();
    }

    private static void split(String text, List<String> words) {
        for (int start = 0, end = 0; end <= text.length(); end++) {
            // A semicolon that opens a line's only word is the mark of incremental sparse6.
            boolean mark = end == 0 && text.length() > 1 && text.charAt(0) == ';' && text.indexOf(';', 1) < 0;
            if (end == text.length() || (SEPARATORS.indexOf(text.charAt(end)) >= 0 && !mark)) {
                String word = withoutHeader(text.substring(start, end));
                if (!word.isEmpty()) {
                    words.add(word);
                }
                start = end + 1;
            }
        }
    }

    private static String withoutHeader(String word) {
        for (int i = 0; word.startsWith(">>") && i < HEADERS.size(); i++) {
            if (word.startsWith(HEADERS.get(i))) {
                return word.substring(HEADERS.get(i).length());
            }
        }
        return word;
    }
}
