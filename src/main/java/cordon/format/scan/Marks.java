package cordon.format.scan;

/** The contest's marks for the cells of a board. */
public final class Marks {
    public static final char EMPTY = '.';
    public static final char WALL = '#';
    public static final char RUNNER = 'X';
    public static final char GUARD = 'O';

    private Marks() {}

    public static boolean isMark(char c) {
        return c == EMPTY || c == WALL || c == RUNNER || c == GUARD || c == 'x' || c == 'o';
    }

    /**
     * Whether a line is a row of a board, perhaps mistyped, or a run of sizes and rows. Such a line is never skipped.
     */
    public static boolean looksLikeRow(String line) {
        int marks = 0;
        int digits = 0;
        int others = 0;
        int lowerCase = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (isMark(c)) {
                marks++;
                lowerCase += c == 'x' || c == 'o' ? 1 : 0;
            } else if (Characters.digit(c)) {
                digits += c == '0' ? 0 : 1;
            } else if (c != ' ') {
                others++;
            }
        }
        if (others == 0) {
            // A lone mark beside a number is a label, such as "#1".
            return marks > Math.min(1, digits);
        }
        // Words such as "foo" and "No.1" have marks in them by chance.
        return marks > lowerCase && marks >= others + 2 * digits && !isHeading(line);
    }

    /** Whether the line opens like a Markdown heading, with a word after its signs. */
    private static boolean isHeading(String line) {
        int end = 0;
        while (line.startsWith("#", end)) {
            end++;
        }
        return line.startsWith(" ", end)
                && end + 2 < line.length()
                && end > 0
                && Characters.letter(line.charAt(end + 1))
                && Characters.letter(line.charAt(end + 2))
                && !(isMark(line.charAt(end + 1)) && isMark(line.charAt(end + 2)));
    }
}
