package cordon.format.graph.rows;

import cordon.format.Lines;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.Scans;
import cordon.format.scan.WordScanner;

/** Quotes lines of a text as they were typed. It is quick for as long as they are asked for in order. */
final class Quotes {
    private final String text;

    /** A line, counted from 1, and where it starts. */
    private int line = 1;

    private int start;

    Quotes(String text) {
        this.text = text;
    }

    String line(int wanted) {
        if (wanted < line) {
            line = 1;
            start = 0;
        }
        for (; line < wanted; line++) {
            start = Scans.nextLine(text, start);
        }
        return Characters.excerpt(text.substring(start, Lines.end(text, start)).trim());
    }

    /** Whether a line holds nothing but blanks and separators. */
    boolean isBlank(int wanted) {
        return new WordScanner(line(wanted), new Notes()).ended();
    }
}
