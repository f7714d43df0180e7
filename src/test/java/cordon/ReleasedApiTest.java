package cordon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.contest.Group;
import cordon.contest.Mistake;
import cordon.contest.Outcome;
import cordon.contest.Referee;
import cordon.contest.Report;
import cordon.contest.Shrinker;
import cordon.contest.Suite;
import cordon.format.BoardFormat;
import cordon.format.GraphInput;
import cordon.format.PlainOutput;
import cordon.format.Problem;
import cordon.format.Reading;
import cordon.format.ResultsFile;
import cordon.format.TestRun;
import cordon.format.Texts;
import cordon.format.TokenText;
import cordon.format.output.ResultsTest;
import cordon.game.Board;
import cordon.game.Preset;
import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.Method;
import cordon.token.TokenGame;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The deprecated types still do what they did in the first release. */
@SuppressWarnings("deprecation")
class ReleasedApiTest {
    private static final Referee REFEREE = new Referee(Method.BITS.solver(), share -> {});
    private static final String FILE = "7 2\n3 1\nO\nX\nO\n4 1\nO\nO\n#\nX\n";
    private static final List<Value> TRUTHS = List.of(Value.win(Side.GUARDS, 1), Value.win(Side.RUNNER, 0));

    @Test
    void boardFormatsReadAndWrite() {
        Reading reading = BoardFormat.recognise(FILE).read(FILE);
        assertEquals(FILE, BoardFormat.writeTest(reading.test(), reading.boards()));
        assertEquals("20" + FILE.substring(1), BoardFormat.P9169.write(reading.boards()));
        assertEquals("Red 1\nBlack 0\n", BoardFormat.P9169.output(TRUTHS));
        BoardFormat chase = BoardFormat.recognise("3 1 1 2 3");
        assertEquals(
                "3 1 1 2 3\n", chase.write(chase.read("winner(3, 1, 1, 2, 3)").boards()));
        assertEquals(
                List.of("easychase", Preset.CHASE, "BLACK 1"),
                List.of(chase.id(), chase.preset(), chase.answer(TRUTHS.get(0))));
    }

    @Test
    void otherInputsComeInOneOfThreeForms() {
        String lists = "[[1,3],[0,2],[1,3],[2,0]]";
        assertEquals(Problem.CAT_GRAPH, Problem.recognise(lists));
        assertEquals(
                Preset.CAT, GraphInput.read(Problem.CAT_GRAPH, lists).board().preset());
        assertEquals(
                new GraphInput(null, null, List.of("Dhc", "Bw"), List.of()), GraphInput.read(Problem.COPS, "Dhc\nBw"));
        assertEquals(
                "5\n",
                TokenText.answer(GraphInput.readToken("2 1 1\n1 2 5", TokenGame.Payoff.OUTCOME)
                        .token()));
        assertEquals(
                "2\nfalse\n",
                GraphInput.catAnswer(Problem.CAT_GRAPH, TRUTHS.get(0))
                        + GraphInput.catAnswer(Problem.CAT_GRID, TRUTHS.get(0)));
        assertEquals(
                List.of("format.output.vertex"),
                Texts.keys(PlainOutput.compare(Problem.OUTCOME, "WL\n", "WD").faults()));
    }

    @Test
    void aReportNamesMistakesAndGroupsByTheirConstants() {
        TestRun wrong = TestRun.pasted(BoardFormat.P9169.read(FILE), "red 1\nTie");
        Report report = Report.of(BoardFormat.P9169, List.of(wrong), TRUTHS, REFEREE);
        assertEquals(List.of("red 1", "Tie"), report.printed());
        assertEquals(List.of(1), report.whole().wrong());
        assertEquals(Mistake.STUCK_IS_TIE, report.whole().mistakes().get(0));
        assertEquals("stuck-is-tie", Mistake.STUCK_IS_TIE.id());

        List<TestRun> runs = ResultsFile.read(ResultsTest.FILE).runs();
        Report suite = Report.of(BoardFormat.P9169, runs, List.of(TRUTHS.get(0), TRUTHS.get(0)), REFEREE);
        assertEquals(List.of(Outcome.CRASHED, Outcome.PASSED), suite.outcomes());
        assertEquals(List.of(0), suite.finding(Group.of(14)).wrong());
        assertEquals(List.of(), suite.finding(Group.ONE_COLUMN).wrong());

        TestRun chase = TestRun.pasted(BoardFormat.EASY_CHASE.read("2 1 1 2 2"), "WHITE 1");
        Report twice = Report.of(BoardFormat.EASY_CHASE, List.of(chase, chase), TRUTHS, REFEREE);
        assertEquals(
                List.of(0, 1),
                twice.finding(Group.ANY).wrong().stream().sorted().toList());
    }

    @Test
    void suitesAreMadeAndBoardsShrunk() {
        Board board = Texts.board("4 1 O . X O");
        assertEquals(
                List.of(Texts.board("3 1 O X O"), board), Shrinker.variants(board, Group.ANY, Mistake.ROUNDS, REFEREE));
        assertTrue(new String(Suite.zip(3, REFEREE), StandardCharsets.US_ASCII)
                .contains(Suite.name(3) + "/tests/01-mistakes.ans"));
    }
}
