package cordon.app.learn;

import cordon.analysis.steps.Algorithm;
import cordon.app.RunningWork;
import cordon.app.Timer;
import cordon.app.learn.fit.Fitting;
import cordon.app.learn.steps.StepCursor;
import cordon.app.learn.steps.Walkthrough;
import cordon.game.Board;
import cordon.game.Position;
import cordon.game.Value;
import cordon.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The Learn tab's state: the lesson in view, and where the reader is in each. */
public final class LearnSession {
    private final List<LessonBoard> boards = new ArrayList<>();

    /** For the lessons that have an algorithm, which come first. */
    private final List<StepCursor> cursors = new ArrayList<>();

    private final Fitting fitting;
    private final LessonGestures gestures = new LessonGestures(this::board);
    private Lesson lesson = Lesson.SEARCH;
    private int openings;

    /** {@code changed} hears of every reply from a worker. */
    public LearnSession(Workers workers, Timer timer, Runnable changed) {
        for (Lesson each : Lesson.ON_BOARDS) {
            boards.add(new LessonBoard(each));
            Algorithm algorithm = each.algorithm();
            if (algorithm != null) {
                cursors.add(new StepCursor(algorithm, workers, timer, changed));
            }
        }
        fitting = new Fitting(workers, changed);
    }

    public Lesson lesson() {
        return lesson;
    }

    /** How often the reader has turned to another lesson. */
    public int openings() {
        return openings;
    }

    /** The board of the lesson in view, which must have one. */
    public LessonBoard board() {
        return boards.get(lesson.ordinal());
    }

    /** The steps of the lesson in view, which must have an algorithm. */
    public StepCursor cursor() {
        return cursors.get(lesson.ordinal());
    }

    public Fitting fitting() {
        return fitting;
    }

    public LessonGestures gestures() {
        return gestures;
    }

    public void turnTo(Lesson next) {
        pause();
        gestures.drop();
        openings += next == lesson ? 0 : 1;
        lesson = next;
        refresh();
    }

    /** Turns to another lesson, with the board that is in view. */
    public void carryTo(Lesson next) {
        boards.get(next.ordinal()).set(board().board());
        turnTo(next);
    }

    public void pause() {
        for (StepCursor cursor : cursors) {
            cursor.pause();
        }
    }

    /** Catches up with the board in view. */
    public void refresh() {
        if (lesson != Lesson.TOKEN) {
            follow(board().fault() == null ? board().board() : null);
        }
    }

    private void follow(@Nullable Board board) {
        if (lesson == Lesson.FIT) {
            fitting.follow(board);
        } else {
            cursor().follow(board);
        }
    }

    /** Asks a worker again, after it has failed. */
    public void retry() {
        follow(null);
        refresh();
    }

    /** The worker's part in a lesson that has a board. */
    public RunningWork work() {
        return lesson == Lesson.FIT ? fitting.work() : cursor().work();
    }

    /** What the position on such a lesson's board is worth, once that is known. */
    public @Nullable Value value() {
        Walkthrough walk = lesson == Lesson.FIT ? null : cursor().walk();
        return lesson == Lesson.FIT ? fitting.value() : walk == null ? null : walk.value(walk.chosen());
    }

    /** Goes to the end of the steps with the pieces in a position that never settles, and says whether there is one. */
    public boolean showDraw() {
        Walkthrough walk = cursor().walk();
        Position drawn = walk == null ? null : walk.drawnPosition();
        if (drawn != null) {
            board().set(board().board().at(drawn));
            refresh();
            cursor().goTo(cursor().last());
        }
        return drawn != null;
    }

    public void open(LessonLink link) {
        Board board = link.board();
        if (link.lesson() != Lesson.TOKEN) {
            boards.get(link.lesson().ordinal())
                    .set(board == null ? link.lesson().board() : board);
        }
        turnTo(link.lesson());
        openings++;
        if (lesson.algorithm() != null) {
            cursor().goTo(link.step());
        } else if (lesson == Lesson.FIT) {
            fitting.choose(link.savings());
        }
    }

    /** The link to a lesson that has a board. */
    public LessonLink link() {
        refresh();
        return new LessonLink(
                lesson,
                board().changed() ? board().board() : null,
                lesson == Lesson.FIT ? 0 : cursor().step(),
                lesson == Lesson.FIT ? fitting.savings() : Set.of());
    }
}
