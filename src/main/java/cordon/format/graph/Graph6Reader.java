package cordon.format.graph;

import cordon.format.Lines;
import cordon.format.TextFile;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.Scans;
import cordon.format.scan.WordScanner;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Reads a file of graph6 codes. Brackets, bars and backticks are letters of that code, so it splits words itself. */
public final class Graph6Reader {
    public static final int MAX_GRAPHS = 1_000_000;

    private static final int TITLE_LINES = 20;
    private static final String HEADER = ">>graph6<<";
    private static final String SEPARATORS = " \t,;\"'";

    private Graph6Reader() {}

    /** Whether the text has the header of graph6, or opens with a code. */
    public static boolean recognises(String text) {
        return text.contains(HEADER) || Scans.accepts(() -> read(text, new Notes(), 1));
    }

    /** The codes of at least one graph. */
    public static List<String> read(String text, Notes notes) {
        return read(text, notes, Integer.MAX_VALUE);
    }

    /** Stops after the line that brings the count of codes up to enough. */
    public static List<String> read(String text, Notes notes, int enough) {
        TextFile.checkSize(text.length());
        List<String> codes = new ArrayList<>();
        int firstLine = 0;
        for (int at = 0, line = 1; at < text.length() && codes.size() < enough; at = Scans.nextLine(text, at), line++) {
            String plain = plain(text.substring(at, Lines.end(text, at)), line, notes);
            List<String> words = words(plain.startsWith(HEADER) ? plain.substring(HEADER.length()) : plain);
            if (words.isEmpty() || isFence(plain)) {
                continue;
            }
            firstLine = firstLine == 0 ? line : firstLine;
            if (plain.startsWith(">A ") || plain.startsWith(">Z ")) {
                notes.add("format.note.nauty", line);
            } else if (codes.isEmpty() && line < firstLine + TITLE_LINES && isTitle(plain, words)) {
                notes.add("format.note.title", line, Characters.excerpt(plain));
            } else {
                add(words, line, codes);
            }
        }
        if (codes.isEmpty()) {
            throw firstLine == 0
                    ? new Refusal(Message.of("format.empty"))
                    : WordScanner.refusalAt(firstLine, Message.of("format.graph6.none"));
        }
        return codes;
    }

    private static void add(List<String> words, int line, List<String> codes) {
        for (String word : words) {
            Message fault =
                    codes.size() == MAX_GRAPHS ? Message.of("format.graph6.limit", MAX_GRAPHS) : Graph6Code.fault(word);
            if (fault != null) {
                throw new Refusal(Message.of("format.at.graph", line, codes.size() + 1, fault), line);
            }
            codes.add(word);
        }
    }

    private static String plain(String typed, int line, Notes notes) {
        boolean changed = false;
        for (int i = 0; i < typed.length(); i++) {
            char c = typed.charAt(i);
            changed |= !Graph6Code.isCharacter(c);
            if (Characters.plain(c) != c) {
                notes.add("format.note.plain", line, String.valueOf(c));
            }
        }
        return changed ? Characters.plain(typed) : typed;
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>(1);
        for (int start = 0, end = 0; end <= line.length(); end++) {
            if (end == line.length() || SEPARATORS.indexOf(line.charAt(end)) >= 0) {
                if (end > start) {
                    words.add(line.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }

    /** A code may open with three backticks too, but it is far longer than a fence. */
    private static boolean isFence(String line) {
        return (line.startsWith("```") || line.startsWith("~~~")) && line.length() < 20;
    }

    /** A title has no graph in it, and is not one with a character changed, added or split off. */
    private static boolean isTitle(String line, List<String> words) {
        StringBuilder squeezed = new StringBuilder();
        for (int i = 0; i < line.length(); i++) {
            if (Graph6Code.isCharacter(line.charAt(i))) {
                squeezed.append(line.charAt(i));
            }
        }
        for (String word : words) {
            if (word.length() > 1 && Graph6Code.fault(word) == null) {
                return false;
            }
        }
        if (squeezed.length() == 0) {
            return true;
        }
        String letters = squeezed.toString();
        boolean damaged = Graph6Code.fault(letters) == null
                || (words.size() == 1 && !line.endsWith(":") && Graph6Code.fault(letters + "?") == null);
        boolean worded = words.size() > 1 || letters.length() < words.get(0).length();
        return worded && !damaged && ":&>".indexOf(line.charAt(0)) < 0;
    }
}
