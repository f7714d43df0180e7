package cordon.format.output;

import cordon.format.Lines;
import cordon.format.PlainOutput;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.Scans;
import cordon.format.scan.WordScanner;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;

/** Compares a program's output with the judge's, line by line and in any letter case. */
public final class LineComparison {
    private LineComparison() {}

    /** If a line has a letter for each vertex, a wrong one also gets the first vertex at which it differs. */
    public static PlainOutput of(String truth, String output, boolean letterPerVertex) {
        Notes notes = new Notes();
        Notes faults = new Notes();
        List<Integer> wrong = new ArrayList<>();
        List<String> printed = new ArrayList<>();
        WordScanner words = new WordScanner(output, notes);
        words.skipTitles(PrintoutReader::isTitle);
        for (int at = 0, index = 0; at < truth.length(); at = Scans.nextLine(truth, at), index++) {
            String due = truth.substring(at, Lines.end(truth, at));
            int line = words.line();
            String typed = words.ended() ? "" : words.typedLine();
            String given = Characters.lower(words.takeLine());
            boolean split = due.indexOf(' ') > 0
                    && isLoneNumber(given)
                    && isLoneNumber(words.fork().takeLine());
            if (split) {
                faults.add("format.output.split", line);
                given = given + " " + words.take();
                typed = given;
            }
            if (!given.equals(Characters.lower(due))) {
                wrong.add(index);
                printed.add(Characters.excerpt(typed));
                if (letterPerVertex && !given.isEmpty()) {
                    faults.add("format.output.vertex", line, agreed(given, Characters.lower(due)) + 1);
                }
            } else if (!typed.equals(due)) {
                faults.add("format.output.spelling", line, Characters.excerpt(typed), Characters.excerpt(due));
            }
            if (wrong.size() == PlainOutput.MOST_WRONG) {
                return new PlainOutput(
                        wrong,
                        printed,
                        List.of(Message.of("format.output.enough", PlainOutput.MOST_WRONG)),
                        notes.list());
            }
        }
        if (!words.ended()) {
            faults.add("format.output.beyond", words.line());
        }
        return new PlainOutput(wrong, printed, faults.list(), notes.list());
    }

    private static int agreed(String a, String b) {
        int length = 0;
        while (length < Math.min(a.length(), b.length()) && a.charAt(length) == b.charAt(length)) {
            length++;
        }
        return length;
    }

    private static boolean isLoneNumber(String line) {
        return WordScanner.number(line) != WordScanner.NO_NUMBER;
    }
}
