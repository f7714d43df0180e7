package cordon.contest;

import cordon.format.BoardFormat;
import cordon.format.Printout;
import cordon.format.Printout.Answer;
import cordon.format.TestRun;
import cordon.game.Board;
import cordon.game.Value;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A program's runs, compared with the truth.
 *
 * @param printed for each board of all the runs, the program's answer, or "" if it gave none
 * @param outcomes for each run
 * @param faults what the judge would reject apart from wrong answers, the first of each kind
 * @param notes what was assumed in reading the output
 * @param whole for all the runs together
 * @param groups for each {@link Group}, if there are several runs
 */
public record Report(
        List<String> printed,
        List<Outcome> outcomes,
        List<Message> faults,
        List<Message> notes,
        Finding whole,
        List<Finding> groups) {

    /** Compares the runs with the values of their boards, which are given in one list. */
    public static Report of(BoardFormat format, List<TestRun> runs, List<Value> truths, Referee referee) {
        List<Attempt> attempts = new ArrayList<>();
        List<String> printed = new ArrayList<>();
        List<Outcome> outcomes = new ArrayList<>();
        Remarks faults = new Remarks();
        Remarks notes = new Remarks();
        for (TestRun run : runs) {
            List<Board> boards = run.input().boards();
            Printout printout = Printout.read(format, run.output(), boards.size());
            boolean wrong = false;
            for (int i = 0; i < boards.size(); i++) {
                Answer answer =
                        i < printout.answers().size() ? printout.answers().get(i) : null;
                int place = attempts.size();
                attempts.add(new Attempt(place, outcomes.size(), boards.get(i), truths.get(place), answer));
                printed.add(answer == null ? "" : answer.text());
                wrong |= attempts.get(place).wrong();
            }
            outcomes.add(outcome(run.exit(), wrong, !printout.faults().isEmpty()));
            faults.add(run, exitFaults(run.exit(), printout.faults()));
            notes.add(run, printout.notes());
        }
        boolean diagnose = format == BoardFormat.P9169;
        Finding whole = Finding.of(attempts, diagnose, referee);
        List<Finding> groups = new ArrayList<>();
        for (int i = 0; runs.size() > 1 && i < Group.values().length; i++) {
            groups.add(Finding.of(within(Group.values()[i], attempts, runs), diagnose, referee));
        }
        if (!groups.isEmpty() && !whole.mistakes().contains(Mistake.ONE_COLUMN)) {
            // Every board of that group has one column, so there the symptom alone says nothing.
            groups.get(Group.ONE_COLUMN.ordinal()).mistakes().remove(Mistake.ONE_COLUMN);
        }
        return new Report(printed, outcomes, faults.kept, notes.kept, whole, groups);
    }

    /** The finding for a group, or for the whole if that is null. */
    public Finding finding(@Nullable Group group) {
        return group == null ? whole : groups.get(group.ordinal());
    }

    /** Whether the judge would accept every run. */
    public boolean flawless() {
        return whole.wrong().isEmpty() && faults.isEmpty();
    }

    private static Outcome outcome(TestRun.Exit exit, boolean wrong, boolean faulty) {
        Outcome otherwise = exit == TestRun.Exit.SLOW ? Outcome.TOO_SLOW : Outcome.PASSED;
        return switch (exit) {
            case CRASHED -> Outcome.CRASHED;
            case TIMED_OUT -> Outcome.TOO_SLOW;
            case IN_TIME, SLOW -> wrong ? Outcome.WRONG : faulty ? Outcome.MALFORMED : otherwise;
        };
    }

    /** A run that was cut off is bound to lack lines, so only the cause is told. */
    private static List<Message> exitFaults(TestRun.Exit exit, List<Message> inOutput) {
        List<Message> faults = new ArrayList<>(inOutput);
        if (exit == TestRun.Exit.SLOW) {
            faults.add(Message.of("contest.fault.slow"));
        }
        return switch (exit) {
            case CRASHED -> List.of(Message.of("contest.fault.crashed"));
            case TIMED_OUT -> List.of(Message.of("contest.fault.timedOut"));
            case IN_TIME, SLOW -> faults;
        };
    }

    private static List<Attempt> within(Group group, List<Attempt> attempts, List<TestRun> runs) {
        List<Attempt> members = new ArrayList<>();
        for (Attempt attempt : attempts) {
            if (Group.of(runs.get(attempt.file()).input().test()) == group) {
                members.add(attempt);
            }
        }
        return members;
    }

    /** The first message of each kind, with the name of its test if that has one. */
    private static final class Remarks {
        final List<Message> kept = new ArrayList<>();
        private final List<String> keys = new ArrayList<>();

        void add(TestRun run, List<Message> messages) {
            for (Message message : messages) {
                if (!keys.contains(message.key())) {
                    keys.add(message.key());
                    kept.add(run.name().isEmpty() ? message : Message.of("contest.fault.inTest", run.name(), message));
                }
            }
        }
    }
}
