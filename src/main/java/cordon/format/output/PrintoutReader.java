package cordon.format.output;

import cordon.format.Printout;
import cordon.format.Printout.Answer;
import cordon.format.scan.Characters;
import cordon.format.scan.Headings;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import cordon.game.Value;
import java.util.ArrayList;
import java.util.List;

/** Reads a program's answers for a file of boards, however they are spelt. */
public final class PrintoutReader {
    private static final List<String> TITLE_WORDS = List.of("output", "answer", "sample", "result", "输出", "答案", "样例");

    private PrintoutReader() {}

    /** Reads the output for so many boards. No text is refused but one past the size limit. */
    public static Printout read(Spelling spelling, String text, int boards) {
        Notes notes = new Notes();
        Notes faults = new Notes();
        WordScanner words = new WordScanner(text, notes);
        words.skipTitles(PrintoutReader::isTitle);
        boolean keepGarbled = places(spelling, words.fork()) <= boards;
        List<Answer> answers = new ArrayList<>();
        int printed = 0;
        while (!words.ended()) {
            int line = words.line();
            String typed = words.typedLine();
            String plain = takeAnswerLine(spelling, words);
            List<Value> values = AnswerLine.values(spelling, plain);
            boolean split = !values.isEmpty()
                    && AnswerLine.values(spelling, new WordScanner(typed, new Notes()).takeLine())
                            .isEmpty();
            String shown = Characters.excerpt(split ? plain : typed);
            if (values.isEmpty() && !(keepGarbled && AnswerLine.couldBeOne(plain))) {
                faults.add("format.output.stray", line, shown);
                continue;
            }
            if (values.isEmpty()) {
                answers.add(new Answer(shown, null));
            } else if (values.size() > 1) {
                faults.add("format.output.joined", line);
            } else if (split) {
                faults.add("format.output.split", line);
            } else if (!typed.equals(spelling.write(values.get(0)))) {
                faults.add("format.output.spelling", line, shown, spelling.write(values.get(0)));
            }
            for (int i = 0; i < values.size() && answers.size() < boards; i++) {
                answers.add(new Answer(values.size() > 1 ? spelling.write(values.get(i)) : shown, values.get(i)));
            }
            printed += Math.max(1, values.size());
        }
        if (printed != boards) {
            faults.add(printed < boards ? "format.output.missing" : "format.output.extra", printed, boards);
        }
        return new Printout(answers, faults.list(), notes.list());
    }

    /** Takes a line, and with it the next if that is the number that its answer lacks. */
    private static String takeAnswerLine(Spelling spelling, WordScanner words) {
        String line = words.takeLine();
        boolean split = words.number() != WordScanner.NO_NUMBER
                && AnswerLine.values(spelling, line).isEmpty()
                && !AnswerLine.values(spelling, line + " " + words.fork().takeLine())
                        .isEmpty()
                && words.fork().takeLine().equals(words.word());
        return split ? line + " " + words.take() : line;
    }

    static boolean isTitle(WordScanner words) {
        if (AnswerLine.startsAt(words)) {
            return false;
        }
        String line = Characters.lower(words.takeLine());
        for (String word : TITLE_WORDS) {
            if (line.contains(word)) {
                return true;
            }
        }
        return Headings.headsOutput(line);
    }

    /** How many boards the lines would fill if each short garbled one stood for an answer, not for debugging. */
    private static int places(Spelling spelling, WordScanner words) {
        int places = 0;
        while (!words.ended()) {
            String line = takeAnswerLine(spelling, words);
            places += Math.max(AnswerLine.values(spelling, line).size(), AnswerLine.couldBeOne(line) ? 1 : 0);
        }
        return places;
    }
}
