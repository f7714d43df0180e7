package cordon.contest;

import cordon.format.BoardFormat;
import cordon.format.TestRun;
import cordon.game.Board;
import cordon.game.Value;
import cordon.solve.Method;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Stand-ins for contestants' programs, and a suite to try them on. */
final class Programs {
    static final Referee REFEREE = new Referee(Method.BITS.solver(), share -> {});
    static final List<Suite.Test> SUITE = Suite.tests(1, REFEREE);

    private Programs() {}

    static Value truth(Board board) {
        return REFEREE.verdict(board);
    }

    /** What a program with a misread rule or a misreported answer gives. */
    static Function<Board, Value> with(Mistake mistake) {
        return board -> mistake.misreport(truth(mistake.misread(board)));
    }

    static TestRun run(int test, List<Board> boards, Function<Board, Value> program) {
        String output =
                boards.stream().map(program).map(BoardFormat.P9169::answer).collect(Collectors.joining("\n"));
        return TestRun.pasted(BoardFormat.P9169.read(BoardFormat.writeTest(test, boards)), output);
    }

    static Report report(List<TestRun> runs) {
        List<Value> truths = TestRun.boards(runs).stream().map(Programs::truth).toList();
        return Report.of(BoardFormat.P9169, runs, truths, REFEREE);
    }

    /** The report on the suite's tests with small boards. */
    static Report onSuite(Function<Board, Value> program) {
        return report(SUITE.stream()
                .filter(test ->
                        test.boards().stream().allMatch(board -> board.arena().size() <= 25))
                .map(test -> run(test.number(), test.boards(), program))
                .toList());
    }
}
