package cordon.app.learn.steps;

import cordon.analysis.steps.Action;
import cordon.analysis.steps.Algorithm;
import cordon.analysis.steps.Recording;
import cordon.app.RunningWork;
import cordon.app.StandingQuestion;
import cordon.app.Timer;
import cordon.app.learn.Autoplay;
import cordon.game.Board;
import cordon.text.Message;
import cordon.work.Workers;
import cordon.work.job.learn.StepsJob;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where the reader is in one algorithm's steps, and the ways of going elsewhere. */
public final class StepCursor {
    private final Algorithm algorithm;
    private final StandingQuestion<Recording> run;
    private final Autoplay autoplay;
    private @Nullable StepsJob job;
    private @Nullable Walkthrough walk;

    /** Until the steps have come, it may lie past their end. */
    private int step;

    /** Whether the outcome of the step is held back, for the reader to predict. */
    private boolean asking;

    /** How the prediction of this step went, if there was one. */
    private @Nullable Message mark;

    public StepCursor(Algorithm algorithm, Workers workers, Timer timer, Runnable changed) {
        this.algorithm = algorithm;
        run = new StandingQuestion<>((asked, reply) -> workers.submit(asked, StepsJob.BYTES, reply), changed);
        autoplay = new Autoplay(timer, () -> {
            place(step + 1);
            return step < last();
        });
    }

    /** Catches up with the board, or with null if it cannot be solved. Other steps start from their beginning. */
    public void follow(@Nullable Board board) {
        StepsJob next = board == null ? null : StepsJob.of(algorithm, board);
        if (!Objects.equals(next, job)) {
            job = next;
            walk = null;
            goTo(0);
            run.put(next);
        }
        Recording answer = run.answer();
        if (board != null && walk != null) {
            walk.choose(board);
        } else if (board != null && answer != null) {
            walk = new Walkthrough(algorithm, board, answer);
            place(step);
        }
    }

    public RunningWork work() {
        return run.work();
    }

    /** Null until the steps have come. */
    public @Nullable Walkthrough walk() {
        return walk;
    }

    public int step() {
        return step;
    }

    public int last() {
        return walk == null ? step : walk.last();
    }

    /** Goes to a step, or the nearest that there is. */
    public void goTo(int wanted) {
        pause();
        place(wanted);
    }

    private void place(int wanted) {
        step = Math.max(0, Math.min(wanted, walk == null ? wanted : walk.last()));
        asking = false;
        mark = null;
    }

    /** Goes so many steps on or back. One step on from a question shows its answer. */
    public void move(int steps) {
        goTo(Math.min(last(), step + steps - (asking && steps == 1 ? 1 : 0)));
    }

    /** Goes to the first step of the next round or of an earlier one. In the queue method a round is a ply. */
    public void moveRound(boolean forward) {
        int target = forward ? last() : 0;
        for (int first : walk == null ? new int[0] : walk.trace.rounds()) {
            if (forward ? first > step && first < target : first < step) {
                target = first;
            }
        }
        goTo(target);
    }

    /** The round that the step lies in, from 0; −1 before the first and after the last. */
    public int round() {
        int round = -1;
        for (int first : walk == null || step == last() ? new int[0] : walk.trace.rounds()) {
            round += first <= step ? 1 : 0;
        }
        return round;
    }

    public void goToSettling(int position) {
        if (walk != null) {
            goTo(walk.timeline.settles(position));
        }
    }

    /** The next step of a kind, starting over after the last; −1 if there is none. */
    private int next(Predicate<Action> wanted) {
        for (int i = 1; walk != null && i <= walk.last() + 1; i++) {
            int candidate = (step + i) % (walk.last() + 1);
            if (wanted.test(walk.trace.action(candidate))) {
                return candidate;
            }
        }
        return -1;
    }

    /** Goes to the next step that does something, and says whether there is one. */
    public boolean goToNext(Action action) {
        int next = next(candidate -> candidate == action);
        if (next >= 0) {
            goTo(next);
        }
        return next >= 0;
    }

    public boolean playing() {
        return autoplay.playing();
    }

    public void togglePlaying() {
        if (playing()) {
            pause();
        } else {
            goTo(step == last() ? 0 : step);
            autoplay.start();
        }
    }

    public void pause() {
        autoplay.stop();
    }

    /** Goes to the next step that works out a value, and holds that value back. */
    public void ask() {
        int next = next(Action::decides);
        if (next >= 0) {
            goTo(next);
            asking = true;
        }
    }

    public @Nullable Question question() {
        return walk != null && asking ? Question.about(walk, step) : null;
    }

    public void answer(int choice) {
        Question question = question();
        if (question != null && choice < question.choices().size()) {
            asking = false;
            mark = choice == question.right()
                    ? Message.of("ask.right")
                    : Message.of("ask.wrong", question.choices().get(choice));
        }
    }

    public @Nullable Message mark() {
        return mark;
    }

    /** The step in view, or null until the steps have come. */
    public @Nullable Slide slide() {
        if (walk == null) {
            return null;
        }
        Question question = question();
        Pseudocode code = new Pseudocode(algorithm);
        return new Slide(
                new FrameMaker(walk, step, asking).frame(),
                question == null ? new Narration(walk).of(step) : question.prompt(),
                code.listing(),
                asking ? List.of() : code.lines(walk.trace.action(step)));
    }
}
