package cordon.format;

import cordon.game.Value;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a contestant's program printed, matched up with the boards that it was given.
 *
 * @param answers one for each board in order, or fewer if the output stops early
 * @param faults what the judge would reject even if every answer is right
 * @param notes what was assumed
 */
public record Printout(List<Answer> answers, List<Message> faults, List<Message> notes) {
    private static final List<String> TITLE_WORDS = List.of("output", "answer", "sample", "result", "输出", "答案", "样例");

    /**
     * One answer.
     *
     * @param text as it was printed, cut short if it is long
     * @param value null if it makes no sense
     */
    public record Answer(String text, @Nullable Value value) {}

    /** Reads the output for so many boards. No text is refused but one past the size limit. */
    public static Printout read(BoardFormat format, String text, int boards) {
        Notes notes = new Notes();
        Notes faults = new Notes();
        Words words = new Words(text, notes);
        words.skipTitles(Printout::isTitle);
        boolean keepGarbled = places(format, words.fork()) <= boards;
        List<Answer> answers = new ArrayList<>();
        int printed = 0;
        while (!words.ended()) {
            int line = words.line();
            String typed = words.typedLine();
            String plain = words.takeLine();
            List<Value> values = AnswerLine.values(format, plain);
            String shown = Characters.excerpt(typed);
            if (values.isEmpty() && !(keepGarbled && AnswerLine.couldBeOne(plain))) {
                faults.add("format.output.stray", line, shown);
                continue;
            }
            if (values.isEmpty()) {
                answers.add(new Answer(shown, null));
            } else if (values.size() > 1) {
                faults.add("format.output.joined", line);
            } else if (!typed.equals(format.answer(values.get(0)))) {
                faults.add("format.output.spelling", line, shown, format.answer(values.get(0)));
            }
            for (int i = 0; i < values.size() && answers.size() < boards; i++) {
                answers.add(new Answer(values.size() > 1 ? format.answer(values.get(i)) : shown, values.get(i)));
            }
            printed += Math.max(1, values.size());
        }
        if (printed != boards) {
            faults.add(printed < boards ? "format.output.missing" : "format.output.extra", printed, boards);
        }
        return new Printout(answers, faults.list(), notes.list());
    }

    /** Whether the cursor is at what a program prints, which people paste by mistake for its input. */
    static boolean startsAt(Words words) {
        String line = words.fork().takeLine();
        return !AnswerLine.values(BoardFormat.P9169, line).isEmpty()
                || !AnswerLine.values(BoardFormat.EASY_CHASE, line).isEmpty();
    }

    /** Whether a text opens with the word that heads an example's output. */
    static boolean isHeading(String text) {
        String lower = Characters.lower(text);
        return lower.startsWith("output") || lower.startsWith("sample output") || lower.startsWith("输出");
    }

    static boolean isTitle(Words words) {
        if (startsAt(words)) {
            return false;
        }
        String line = Characters.lower(words.takeLine());
        for (String word : TITLE_WORDS) {
            if (line.contains(word)) {
                return true;
            }
        }
        return false;
    }

    /** How many boards the lines would fill if each short garbled one stood for an answer, not for debugging. */
    private static int places(BoardFormat format, Words words) {
        int places = 0;
        while (!words.ended()) {
            String line = words.takeLine();
            places += Math.max(AnswerLine.values(format, line).size(), AnswerLine.couldBeOne(line) ? 1 : 0);
        }
        return places;
    }
}
