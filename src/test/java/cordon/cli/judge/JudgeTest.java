package cordon.cli.judge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.cli.judge.process.Execution;
import cordon.contest.compare.Suspect;
import cordon.format.Texts;
import cordon.problem.CaseSolver;
import cordon.problem.Problem;
import cordon.problem.Problems;
import cordon.solve.Method;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Judges stand-ins that run within the test's process. Each solves a changed input, or changes the right answer. */
class JudgeTest {
    private static <C> String solve(Problem<C> problem, String input) {
        CaseSolver<C> solver = problem.solver(Method.BITS.solver());
        return problem.read(input).cases().stream()
                .map(item -> solver.answer(item, share -> {}) + "\n")
                .collect(Collectors.joining());
    }

    private static String solve(String id, String input) {
        return solve(Problems.named(id), input);
    }

    private static Execution printing(String output) {
        return new Execution(Execution.Ending.EXITED, 0, Duration.ZERO, output, "");
    }

    private static Judgement<?> judge(String id, Program program) {
        return new Judge<>(Problems.named(id), program, new Random(1), message -> {}).judge(Duration.ZERO);
    }

    private static Judgement.Rejected<?> rejection(String id, UnaryOperator<String> program) {
        Judgement.Rejected<?> rejected = (Judgement.Rejected<?>) judge(id, input -> printing(program.apply(input)));
        Trial<?> trial = rejected.smallest();
        assertEquals(solve(id, trial.input()), trial.expected());
        assertNotEquals(trial.expected(), program.apply(trial.input()));
        assertTrue(trial.input().length() < 300, trial.input());
        return rejected;
    }

    private static List<String> causes(Judgement.Rejected<?> rejected) {
        return rejected.suspects().stream()
                .filter(Suspect::cause)
                .map(Suspect::id)
                .toList();
    }

    private static String withNumbers(String output, LongUnaryOperator change) {
        return Pattern.compile("\\d+")
                .matcher(output)
                .replaceAll(number -> String.valueOf(change.applyAsLong(Long.parseLong(number.group()))));
    }

    @Test
    void roundsAreNamedOnTheSmallestBoard() {
        var rejected =
                rejection("easychase", input -> withNumbers(solve("easychase", input), plies -> (plies + 1) / 2));
        assertEquals(List.of("rounds"), causes(rejected));
        assertTrue(rejected.smallest().input().startsWith("2 "));
    }

    @Test
    void totalsIn32BitsAreNamed() {
        assertEquals(
                List.of("overflow"),
                causes(rejection("abc261ex", input -> withNumbers(solve("abc261ex", input), total -> (int) total))));
    }

    @Test
    void swappedLinesAreShownOnOneVertex() {
        var rejected =
                rejection("neerc2016g", input -> solve("neerc2016g", input).replaceAll("(.+)\n(.+)", "$2\n$1"));
        assertEquals(List.of("players-swapped"), causes(rejected));
        assertTrue(
                rejected.smallest().input().length() < 20, rejected.smallest().input());
    }

    @Test
    void leetCodeArgumentsComeOneToALine() {
        assertEquals(
                List.of("jumps-swapped"),
                causes(rejection("lc1728", input -> solve("lc1728", input.replaceAll("\n(\\d)\n(\\d)", "\n$2\n$1")))));
    }

    @Test
    void aMouseAndACatThatAreMixedUpAreNamed() {
        assertEquals(
                List.of("winner-swapped"),
                causes(rejection("lc913", input -> withNumbers(solve("lc913", input), winner -> (3 - winner) % 3))));
    }

    @Test
    void aFailureThatNeedsAnEarlierBoardKeepsJustOne() {
        var rejected = rejection("p9169", input -> solve("p9169", input).replaceAll("(?<=Tie\n).+", "Tie"));
        assertEquals(2, rejected.smallest().cases().size());
        assertEquals(List.of("left-over-state"), causes(rejected));
    }

    @Test
    void aBoardThatDisagreesWithItsMirrorImageIsALeadAndNoCause() {
        var rejected = rejection("easychase", input -> {
            List<String> words = List.of(input.strip().split(" "));
            return words.get(2).compareTo(words.get(4)) < 0 ? "BLACK 99\n" : solve("easychase", input);
        });
        assertEquals(List.of(), causes(rejected));
        assertEquals("order-dependent", rejected.suspects().get(0).id());
    }

    @Test
    void aFailureThatDoesNotComeAgainIsNotShrunk() {
        int[] runs = {0};
        var rejected = (Judgement.Rejected<?>)
                judge("easychase", input -> printing(runs[0]++ == 0 ? "?" : solve("easychase", input)));
        assertEquals(List.of("cli.judge.byChance"), Texts.keys(rejected.notes()));
    }

    @Test
    void aRightProgramPassesWhateverItsSpacingAndOneTimeOutIsForgiven() {
        int[] runs = {0};
        Program program = input -> runs[0]++ == 0
                ? new Execution(Execution.Ending.TIMED_OUT, 137, Duration.ZERO, "", "")
                : printing("\n" + solve("easychase", input).replace(" ", "  ").replace("\n", " \r\n"));
        assertEquals(Verdict.AC, judge("easychase", program).verdict());
    }
}
