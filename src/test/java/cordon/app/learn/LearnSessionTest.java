package cordon.app.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.analysis.steps.Action;
import cordon.analysis.steps.Algorithm;
import cordon.analysis.steps.Recording;
import cordon.analysis.steps.Trace;
import cordon.app.BoardPoint;
import cordon.app.learn.steps.Frame;
import cordon.app.learn.steps.Question;
import cordon.app.learn.steps.Slide;
import cordon.app.learn.steps.StepCursor;
import cordon.app.learn.steps.Tile;
import cordon.format.link.Fields;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Grid;
import cordon.game.Position;
import cordon.game.Preset;
import cordon.game.Side;
import cordon.site.Bundles;
import cordon.solve.NaiveSolver;
import cordon.text.Bundle;
import cordon.text.Refusal;
import cordon.work.FakeWorkers;
import cordon.work.pool.Pool;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearnSessionTest {
    private static final Bundle ENGLISH = Bundles.english();

    private final FakeWorkers workers = new FakeWorkers();
    private final Deque<Runnable> timers = new ArrayDeque<>();
    private final LearnSession session =
            new LearnSession(new Pool(workers, 2), (millis, command) -> timers.add(command), () -> {});

    private void open(String fields) {
        session.open(LessonLink.read(Fields.parse("v=1&" + fields)));
        settle();
    }

    private void settle() {
        session.refresh();
        workers.drain();
        session.refresh();
    }

    private String sentence() {
        return ENGLISH.say(session.cursor().slide().sentence());
    }

    private static boolean searchFails(Board board) {
        Trace trace = Recording.of(Algorithm.SEARCH, board.game(), board.start(), share -> {})
                .trace();
        return trace.action(trace.last() - 1) == Action.STORE_WRONG;
    }

    @Test
    void theSearchFailsOnTheLessonsBoardAndOnNoneWithFewerCells() {
        assertTrue(searchFails(Lesson.SEARCH.board()));
        for (int walls = 0; walls < 1 << 9; walls++) {
            int mask = walls;
            Grid grid = Grid.empty(3, 3).withWalls(Cells.where(9, cell -> (mask >> cell & 1) == 1));
            Board empty = Board.of(Preset.PAWN, grid, Board.ABSENT, List.of());
            for (Position start :
                    Integer.bitCount(walls) > 3 ? NaiveSolver.positions(empty.game()) : List.<Position>of()) {
                assertFalse(start.turn() == Side.GUARDS && searchFails(empty.at(start)), start + " in " + grid);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1,REPEAT STORE_WRONG RECALL_WRONG FINISH", "2,SEED WIN COUNT LOSS", "3,SCORE KEEP CORRECT"})
    void eachLessonsBoardShowsAllThatItsTextPointsAt(int lesson, String actions) {
        open("lesson=" + lesson);
        for (String action : actions.split(" ", -1)) {
            assertTrue(session.cursor().goToNext(Action.valueOf(action)), action);
        }
        assertTrue(lesson != 2 || (session.showDraw() && !session.value().decided()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "&game=cops&size=2x3&board=O1O-1wX",
                "&game=pawn&stuck-loses=0&size=3x2&board=OO-w1-Xw",
                "&game=cat2&runner-goal=1&guards-goal=1&size=2x3&board=O2-1wX",
                "&game=pawn&size=2x2&board=XO-O1",
                "&game=cat&vertices=3&edges=0-1&runner=2&guards=0&arena=graph"
            })
    void everyStepHasWordsAndEveryQuestionItsTrueAnswer(String board) {
        for (int lesson = 1; lesson <= 3; lesson++) {
            open("lesson=" + lesson + board);
            StepCursor cursor = session.cursor();
            for (int step = 0; step <= cursor.last(); step++) {
                cursor.goTo(step);
                Slide slide = cursor.slide();
                assertFalse(sentence().contains("{"), sentence());
                assertTrue(Collections.max(slide.running())
                        <= ENGLISH.say(slide.listing()).lines().count());
                cursor.ask();
                Question question = cursor.question();
                if (question != null) {
                    assertTrue(tiles().anyMatch(tile ->
                            tile.before() != null && ENGLISH.say(tile.label()).equals("?")));
                    cursor.answer(question.right());
                    String right = ENGLISH.say(question.choices().get(question.right()));
                    int position = cursor.walk().recording().trace().position(cursor.step());
                    assertTrue(
                            tiles().anyMatch(tile ->
                                    tile.number() == position && right.startsWith(ENGLISH.say(tile.label()))),
                            right);
                }
            }
        }
    }

    private Stream<Tile> tiles() {
        Frame frame = session.cursor().slide().frame();
        return Stream.concat(Stream.of(frame.focus()), frame.neighbours().stream())
                .flatMap(shelf -> shelf.tiles().stream());
    }

    @Test
    void aPositionIsSettledAtTheStepThatGivesItsLastValue() {
        open("lesson=2");
        session.cursor().goToSettling(session.cursor().walk().chosen());
        assertTrue(sentence().contains("it is a win in 7"), sentence());
        open("lesson=3");
        session.cursor().goToSettling(session.cursor().walk().chosen());
        assertEquals(
                "−92",
                ENGLISH.say(
                        session.cursor().slide().frame().focus().tiles().get(0).label()));
    }

    @Test
    void movingAPieceKeepsTheStepAndAWallStartsOver() {
        open("lesson=2&step=40");
        tap(9);
        tap(8);
        assertEquals(
                "v=1&tab=learn&lesson=2&step=40&game=pawn&size=3x4&board=1Oww-1wO1-X1ww",
                session.link().write());
        tap(5);
        assertEquals(
                "v=1&tab=learn&lesson=2&game=pawn&size=3x4&board=1Oww-2O1-X1ww",
                session.link().write());
    }

    private void tap(int cell) {
        session.gestures().press(new BoardPoint(cell, 0, 0));
        session.gestures().release(new BoardPoint(cell, 0, 0));
        settle();
    }

    @Test
    void playingRunsToTheEndAndAStepPastItIsTheLast() {
        open("lesson=1&step=999999999");
        assertEquals(30, session.cursor().step());
        session.cursor().togglePlaying();
        assertEquals(1, session.cursor().step());
        while (!timers.isEmpty()) {
            timers.remove().run();
        }
        assertTrue(!session.cursor().playing() && sentence().contains("which is wrong"));
    }

    @Test
    void theLastStepSaysWhoseTheEndlessGamesAre() {
        open("lesson=2&step=9999&game=cops&count=1&vertices=4&edges=0-1.1-2.2-3.0-3&runner=0&guards=2&arena=graph");
        String sentence = ENGLISH.say(session.cursor().slide().sentence());
        assertTrue(sentence.endsWith("These rules give such endless games to Robber."), sentence);
    }

    @Test
    void aGamePastTheLimitIsToldWhatWouldFit() {
        open("lesson=3&game=chase&size=10x10&board=X9-10-10-10-10-10-10-10-10-9O");
        assertEquals(Side.GUARDS, session.value().winner());
        open("lesson=3&game=chase&size=11x10&board=X9-10-10-10-10-10-10-10-10-10-9O");
        assertTrue(ENGLISH.say(session.board().fault()).matches(".*23,980 positions.*10 × 10.*"));
        assertNull(session.cursor().slide());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"lesson=6", "lesson=4&step=1", "lesson=2&parity=1", "lesson=2&size=2x2", "lesson=2&game=pawn"})
    void aDamagedLinkIsRefused(String fields) {
        assertThrows(Refusal.class, () -> open(fields));
    }
}
