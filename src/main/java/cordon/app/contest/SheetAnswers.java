package cordon.app.contest;

import cordon.contest.Report;
import cordon.format.PlainOutput;
import cordon.format.Problem;
import cordon.game.Board;
import cordon.text.Message;
import cordon.token.TokenGame;
import cordon.work.CompareLinesJob;
import cordon.work.Memory;
import cordon.work.OpenInputJob;
import cordon.work.Pool;
import cordon.work.Reply;
import cordon.work.Sheet;
import cordon.work.Ticket;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An input whose cases are the lines of a {@link Sheet}. They stay in one text, since there may be a million. */
sealed class SheetAnswers extends Answers permits CopAnswers {
    private final Sheet sheet;

    /** Where each line starts, and then where the text ends. */
    private int[] starts = new int[4];

    private int count;

    SheetAnswers(OpenInputJob.Result input, Sheet sheet) {
        super(input);
        this.sheet = sheet;
        String lines = sheet.lines();
        for (int at = 0; at < lines.length(); at++) {
            if (lines.charAt(at) == '\n') {
                starts = count + 1 < starts.length ? starts : Arrays.copyOf(starts, 2 * starts.length);
                starts[++count] = at + 1;
            }
        }
    }

    /** Some of the sheet's lines, each with its line feed. */
    String lines(int from, int end) {
        return sheet.lines().substring(starts[from], starts[end]);
    }

    @Override
    Ticket compare(Pool pool, String text, String output, Reply<Report> reply) {
        return pool.submit(new CompareLinesJob(problem(), text(), output), Memory.SMALL, reply);
    }

    @Override
    public @Nullable String printed(Report report, int index) {
        List<Integer> wrong = report.whole().wrong();
        int place = wrong.indexOf(index);
        if (place >= 0) {
            return report.printed().get(place);
        }
        return wrong.size() == PlainOutput.MOST_WRONG && index > wrong.get(wrong.size() - 1) ? null : answer(index);
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int answered() {
        return count;
    }

    @Override
    public @Nullable Board board(int index) {
        return sheet.board();
    }

    @Override
    public @Nullable TokenGame token() {
        return sheet.token();
    }

    @Override
    public String answer(int index) {
        return lines(index, index + 1).trim();
    }

    @Override
    public Message name(int index) {
        if (problem() == Problem.OUTCOME) {
            return Message.of(index == 0 ? "contest.case.gennady" : "contest.case.georgiy");
        }
        if (problem() == Problem.TOTAL) {
            return Message.of("contest.case.total");
        }
        // The judges' 0, 1, 2, true and false say nothing by themselves.
        return Message.of(
                switch (answer(index)) {
                    case "0" -> "value.draw";
                    case "1", "true" -> "contest.case.mouse";
                    default -> "contest.case.cat";
                });
    }
}
