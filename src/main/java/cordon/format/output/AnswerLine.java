package cordon.format.output;

import cordon.format.scan.Characters;
import cordon.format.scan.WordScanner;
import cordon.game.Side;
import cordon.game.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes sense of one line of a program's output, in any letter case and with or without spaces. */
public final class AnswerLine {
    private static final List<String> LABELS = List.of("case", "test", "board", "output", "answer", "输出", "答案");

    /** The colours by which judges call the sides. */
    private static final List<Spelling> COLOURS =
            List.of(new Spelling("Black", "Red", ""), new Spelling("Black", "White", ""));

    private final Spelling spelling;
    private final String line;
    private int at;

    private AnswerLine(Spelling spelling, String line) {
        this.spelling = spelling;
        this.line = Characters.lower(line);
    }

    /** The line's answers, after a label such as "Case #1". There are none unless all of the line is understood. */
    static List<Value> values(Spelling spelling, String line) {
        AnswerLine reader = new AnswerLine(spelling, line);
        reader.skipLabel();
        List<Value> values = new ArrayList<>();
        while (reader.at < line.length()) {
            Value value = reader.takeValue();
            if (value == null) {
                return List.of();
            }
            values.add(value);
        }
        return values;
    }

    /** Whether the scanner is at what a program prints, which people paste by mistake for its input. */
    public static boolean startsAt(WordScanner words) {
        String line = words.fork().takeLine();
        for (Spelling spelling : COLOURS) {
            if (!values(spelling, line).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a line has no more words than an answer. */
    static boolean couldBeOne(String line) {
        return line.indexOf(' ') == line.lastIndexOf(' ');
    }

    private void skipLabel() {
        for (String label : LABELS) {
            take(label);
        }
        while (at < line.length() && "0123456789#. ".indexOf(line.charAt(at)) >= 0) {
            at++;
        }
    }

    private @Nullable Value takeValue() {
        if (take("tie") || take("draw")) {
            return Value.UNDECIDED;
        }
        for (Side side : Side.values()) {
            if (take(Characters.lower(spelling.name(side)))) {
                int sign = take("-") ? -1 : 1;
                int start = at;
                while (at < line.length() && Characters.digit(line.charAt(at))) {
                    at++;
                }
                int plies = WordScanner.number(line.substring(start, at));
                take("");
                return plies == WordScanner.NO_NUMBER || plies == Integer.MAX_VALUE
                        ? null
                        : Value.win(side, sign * plies);
            }
        }
        return null;
    }

    /** Steps over the text and a space after it, if the text comes next. */
    private boolean take(String text) {
        if (!line.startsWith(text, at)) {
            return false;
        }
        at += text.length();
        at += line.startsWith(" ", at) ? 1 : 0;
        return true;
    }
}
