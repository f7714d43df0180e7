package cordon.app.contest;

import cordon.contest.Report;
import cordon.format.Problem;
import cordon.game.Board;
import cordon.text.Message;
import cordon.token.TokenGame;
import cordon.work.OpenInputJob;
import cordon.work.Pool;
import cordon.work.Reply;
import cordon.work.Sheet;
import cordon.work.Ticket;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cases of an input that has been read, counted from 0, and their answers so far: a line of output for each. */
public abstract sealed class Answers permits BoardAnswers, SheetAnswers {
    final OpenInputJob.Result input;

    Answers(OpenInputJob.Result input) {
        this.input = input;
    }

    public static Answers of(OpenInputJob.Result input) {
        Sheet sheet = input.sheet();
        if (sheet == null) {
            return new BoardAnswers(input);
        }
        return input.problem() == Problem.COPS ? new CopAnswers(input, sheet) : new SheetAnswers(input, sheet);
    }

    /** Starts on the cases that have no answer yet, and replies with itself. */
    public Ticket solve(Pool pool, Reply<Answers> reply) {
        reply.done().accept(this);
        return Ticket.NONE;
    }

    /** The most memory that so many workers may take together. */
    long bytes(int workers) {
        return Collections.max(input.bytes()) * Math.min(workers, count());
    }

    /** Checks a program's output for the input's text, or the outputs that came in a results file. */
    abstract Ticket compare(Pool pool, String text, String output, Reply<Report> reply);

    /** The program's answer to a case, "" if it gave none, or null if the case was not compared. */
    public abstract @Nullable String printed(Report report, int index);

    public Problem problem() {
        return input.problem();
    }

    public List<Message> notes() {
        return input.notes();
    }

    /** Whether the input is a results file, which brings the program's output along. */
    public boolean isSuite() {
        return !input.runs().isEmpty() && !input.runs().get(0).name().isEmpty();
    }

    public abstract int count();

    /** How many of the leading cases have their answer. */
    public abstract int answered();

    public boolean complete() {
        return answered() == count();
    }

    /** A case as the Board tab would show it, or null for a token game. */
    public abstract @Nullable Board board(int index);

    /** The input as the Graph game tab would show it, if it is a small token game. */
    public @Nullable TokenGame token() {
        return null;
    }

    /** The judge's line for a case that has been answered. */
    public abstract String answer(int index);

    /** The judge's output for the cases that have been answered. */
    public String text() {
        StringBuilder text = new StringBuilder();
        for (int i = 0, answered = answered(); i < answered; i++) {
            text.append(answer(i)).append('\n');
        }
        return text.toString();
    }

    /** What to call a case. */
    public abstract Message name(int index);
}
