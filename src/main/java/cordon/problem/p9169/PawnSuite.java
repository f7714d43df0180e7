package cordon.problem.p9169;

import static cordon.problem.p9169.PawnFile.JUDGE_BOARDS;
import static cordon.problem.p9169.PawnFile.JUDGE_SIDE;

import cordon.contest.Referee;
import cordon.contest.compare.Attempt;
import cordon.contest.suite.TestSuite;
import cordon.game.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded suite of tests that the P9169 judge could have given, tiny boards first. */
public final class PawnSuite implements TestSuite {
    /** The longest side of the boards in each round of tests. Small ones recur, since they are the ones to debug on. */
    private static final int[] SIDES = {3, 4, 4, 5, 7, JUDGE_SIDE};

    /** A board comes back after others, and straight after itself. */
    private static final int[] REPEATS = {0, 1, 0, 0, 2, 3, 0, 1, 2, 3};

    /** The tests that promise nothing are where a solver's own bugs show, so each round has more of them. */
    private static final int FREE_TESTS = 2;

    /**
     * One input file.
     *
     * @param name its place in the suite and its purpose
     * @param number the judge's number for a test of its group
     */
    record Test(String name, int number, List<Board> boards) {}

    @Override
    public String name(int seed) {
        return "p9169-tests-" + seed;
    }

    @Override
    public List<TestFile> files(int seed, Referee referee) {
        List<TestFile> files = new ArrayList<>();
        for (Test test : tests(seed, referee)) {
            StringBuilder output = new StringBuilder();
            for (Board board : test.boards()) {
                output.append(PawnFile.SPELLING.write(referee.verdict(board))).append('\n');
            }
            files.add(new TestFile(test.name(), PawnFile.write(test.number(), test.boards()), output.toString()));
        }
        return files;
    }

    static List<Test> tests(int seed, Referee referee) {
        Random random = new Random(seed);
        Witnesses witnesses = new Witnesses(referee, random);
        Sampler sampler = new Sampler(referee, random);
        NumberedTests suite = new NumberedTests();
        suite.add("mistakes", PawnGroup.ANY, bySize(witnesses.ofMistakes()));
        suite.add("endings", PawnGroup.ANY, bySize(witnesses.ofEndings()));
        for (int round = 0; round < SIDES.length; round++) {
            int side = SIDES[round];
            for (PawnGroup group : PawnGroup.values()) {
                for (int i = 0; i < testsOf(group, round); i++) {
                    suite.add(group.label() + "-" + side, group, bySize(sampler.varied(group, side)));
                }
            }
            if (round == 0) {
                suite.add("repeats", PawnGroup.ANY, repeated(sampler.varied(PawnGroup.ANY, side)));
            }
        }
        suite.add("long-games", PawnGroup.ANY, sampler.longGames());
        suite.add("slowest", PawnGroup.ANY, sampler.open());
        return suite.tests;
    }

    /** The groups with a promise get one test with small boards and one at full size. */
    private static int testsOf(PawnGroup group, int round) {
        if (group == PawnGroup.ANY) {
            return FREE_TESTS;
        }
        return round == 1 || SIDES[round] == JUDGE_SIDE ? 1 : 0;
    }

    private static List<Board> repeated(List<Board> boards) {
        List<Board> repeated = new ArrayList<>();
        for (int index : REPEATS) {
            repeated.add(boards.get(index));
        }
        return repeated;
    }

    /** Each board once, smallest first, and no more than a file holds. */
    private static List<Board> bySize(List<Board> boards) {
        List<Board> distinct = new ArrayList<>();
        for (Board board : boards) {
            if (!distinct.contains(board) && distinct.size() < JUDGE_BOARDS) {
                distinct.add(board);
            }
        }
        distinct.sort((a, b) -> Attempt.bulk(a) - Attempt.bulk(b));
        return distinct;
    }

    /** Gives each test its place in the suite, and the next number of its group. */
    private static final class NumberedTests {
        final List<Test> tests = new ArrayList<>();
        private final int[] testsInGroup = new int[PawnGroup.values().length];

        void add(String purpose, PawnGroup group, List<Board> boards) {
            String place = (tests.size() < 9 ? "0" : "") + (tests.size() + 1);
            tests.add(new Test(place + "-" + purpose, group.test(testsInGroup[group.ordinal()]++), boards));
        }
    }
}
