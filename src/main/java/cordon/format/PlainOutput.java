package cordon.format;

import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * What a program printed, compared line by line with the judge's output.
 *
 * @param wrong the wrong lines, from 0, up to {@link #MOST_WRONG} of them
 * @param printed for each of those, the program's line, or "" if it gave none
 * @param faults what the judge would reject apart from that, and where a long line first goes wrong
 */
public record PlainOutput(List<Integer> wrong, List<String> printed, List<Message> faults, List<Message> notes) {
    public static final int MOST_WRONG = 10_000;

    public static PlainOutput compare(Problem problem, String truth, String output) {
        Notes notes = new Notes();
        Notes faults = new Notes();
        List<Integer> wrong = new ArrayList<>();
        List<String> printed = new ArrayList<>();
        Words words = new Words(output, notes);
        words.skipTitles(Printout::isTitle);
        for (int at = 0, index = 0; at < truth.length(); at = Lines.next(truth, at), index++) {
            String due = truth.substring(at, Lines.end(truth, at));
            int line = words.line();
            String typed = words.ended() ? "" : words.typedLine();
            String given = Characters.lower(words.takeLine());
            if (!given.equals(Characters.lower(due))) {
                wrong.add(index);
                printed.add(Characters.excerpt(typed));
                if (problem == Problem.OUTCOME && !given.isEmpty()) {
                    faults.add("format.output.vertex", line, agreed(given, Characters.lower(due)) + 1);
                }
            } else if (!typed.equals(due)) {
                faults.add("format.output.spelling", line, Characters.excerpt(typed), Characters.excerpt(due));
            }
            if (wrong.size() == MOST_WRONG) {
                return new PlainOutput(
                        wrong, printed, List.of(Message.of("format.output.enough", MOST_WRONG)), notes.list());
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
}
