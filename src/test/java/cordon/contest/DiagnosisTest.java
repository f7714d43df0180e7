package cordon.contest;

import static cordon.contest.Programs.onSuite;
import static cordon.contest.Programs.truth;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.format.BoardFormat;
import cordon.format.TestRun;
import cordon.format.Texts;
import cordon.game.Board;
import cordon.game.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DiagnosisTest {
    private static final String RED_CAPTURES = "3 1 O X O\n";

    private static Report report(String input, String output) {
        return Programs.report(List.of(TestRun.pasted(BoardFormat.P9169.read(input), output)));
    }

    private static List<Mistake> mistakes(Function<Board, Value> program) {
        return onSuite(program).whole().mistakes();
    }

    /** A program that is wrong on just these boards, in a way that no cause explains. */
    private static Function<Board, Value> failingOn(Predicate<Board> boards) {
        return board -> boards.test(board) ? Value.win(board.rules().starts(), 99) : truth(board);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            PAWN_STEPS_DOWN      > 5 2 OO .# ## X# .# > Red 1 > Tie
            PAWN_CANNOT_CAPTURE  > 5 1 O # O . X   > Black 2 > Red 1
            PAWN_DIES_ON_CONTACT > 5 1 O # O . X   > Black 2 > Red 2
            GUARDS_SHARE         > 4 1 O O # X     > Black 0 > Red 1
            BLACK_STARTS         > 3 1 O X O       > Red 1   > Black 1
            STUCK_IS_TIE         > 4 1 O O # X     > Black 0 > Tie
            """)
    void aMisreadRuleIsTheGameItsNameSays(Mistake mistake, String diagram, String right, String misread) {
        Board board = Texts.board(diagram);
        assertEquals(right, BoardFormat.P9169.answer(truth(board)));
        assertEquals(misread, BoardFormat.P9169.answer(truth(mistake.misread(board))));
    }

    @ParameterizedTest
    @EnumSource(to = "ALL_TIE")
    void theSuiteTellsEachCauseFromTheOthers(Mistake mistake) {
        List<Mistake> causes = mistakes(Programs.with(mistake)).stream()
                .filter(each -> each.kind() != Mistake.Kind.SYMPTOM)
                .toList();
        assertEquals(List.of(mistake), causes);
    }

    @Test
    void aRightProgramPassesEveryTestAndHasNoMistake() {
        Report report = onSuite(Programs::truth);
        assertEquals(new Finding(List.of(), List.of(), null), report.whole());
        assertTrue(report.outcomes().stream().allMatch(Outcome.PASSED::equals));
    }

    @Test
    void offByOneGoesEitherWayButNotBoth() {
        assertEquals(
                Mistake.OFF_BY_ONE,
                report(RED_CAPTURES + "4 1 O O # X", "Red 0\nBlack -1")
                        .whole()
                        .mistakes()
                        .get(0));
        assertFalse(report(RED_CAPTURES + "4 1 O O # X", "Red 0\nBlack 1")
                .whole()
                .mistakes()
                .contains(Mistake.OFF_BY_ONE));
    }

    @Test
    void aDepthLimitTiesJustTheLongerGames() {
        assertEquals(
                List.of(Mistake.DEPTH_LIMIT, Mistake.FALSE_TIE),
                mistakes(board -> truth(board).plies() > 6 ? Value.UNDECIDED : truth(board)));
        assertEquals(
                List.of(Mistake.FALSE_TIE),
                mistakes(board -> truth(board).plies() == 6 ? Value.UNDECIDED : truth(board)));
    }

    @Test
    void symptomsDescribeWhichBoardsAreWrong() {
        assertEquals(
                List.of(Mistake.WRONG_LENGTH),
                mistakes(board -> truth(board).plies() > 4 ? truth(board).onePlyEarlier() : truth(board)));
        assertEquals(
                List.of(Mistake.ONE_COLUMN, Mistake.NOT_SQUARE),
                mistakes(failingOn(board -> Boards.grid(board).columns() == 1)));
        assertEquals(List.of(), mistakes(failingOn(board -> board.runner() % 2 == 0)));
    }

    @Test
    void stateIsLeftOverOnlyWithinOneFile() {
        assertEquals(
                List.of(Mistake.LEFT_OVER_STATE),
                report("2 2 OO X. 2 2 OO X.", "Red 1\nBlack 7").whole().mistakes());
        List<Board> once = List.of(Texts.board("2 2 OO X."));
        Report apart = Programs.report(
                List.of(Programs.run(14, once, Programs::truth), Programs.run(15, once, failingOn(board -> true))));
        assertFalse(apart.whole().mistakes().contains(Mistake.LEFT_OVER_STATE));
    }

    @Test
    void aMissingLineIsWrongButTakesNoPartInMatching() {
        Finding crashed = report(RED_CAPTURES + RED_CAPTURES, "Red 1").whole();
        assertEquals(new Finding(List.of(1), List.of(), null), crashed);
        Finding both = report("2 2 OO X. " + RED_CAPTURES, "Red 2").whole();
        assertEquals(List.of(0, 1), both.wrong());
        assertEquals(Mistake.OFF_BY_ONE, both.mistakes().get(0));
    }

    @Test
    void wrongBoardsComeSmallestFirst() {
        assertEquals(
                List.of(2, 0),
                report("2 2 OO X. " + RED_CAPTURES + RED_CAPTURES, "Tie Red 1 Tie")
                        .whole()
                        .wrong());
    }

    @Test
    void badSpellingFailsTheTestButIsNotAWrongAnswer() {
        Report report = report(RED_CAPTURES, "RED 1");
        assertEquals(List.of(), report.whole().wrong());
        assertEquals(List.of(Outcome.MALFORMED), report.outcomes());
    }

    @Test
    void oneColumnIsALeadInItsOwnGroupOnlyIfOtherGroupsAgree() {
        List<Finding> groups = onSuite(failingOn(board -> true)).groups();
        assertFalse(groups.get(Group.ONE_COLUMN.ordinal()).mistakes().contains(Mistake.ONE_COLUMN));
    }

    @Test
    void eachGroupHasItsOwnFinding() {
        List<Board> boards = List.of(Texts.board(RED_CAPTURES));
        Report report = Programs.report(List.of(
                Programs.run(14, boards, Programs::truth), Programs.run(8, boards, Programs.with(Mistake.ALL_TIE))));
        assertEquals(List.of(), report.groups().get(Group.ANY.ordinal()).wrong());
        assertEquals(List.of(1), report.groups().get(Group.ONE_COLUMN.ordinal()).wrong());
    }
}
