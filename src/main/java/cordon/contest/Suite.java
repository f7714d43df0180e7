package cordon.contest;

import static cordon.format.BoardFormat.JUDGE_BOARDS;
import static cordon.format.BoardFormat.JUDGE_SIDE;

import cordon.format.BoardFormat;
import cordon.game.Board;
import cordon.game.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded suite of tests that the P9169 judge could have given, tiny boards first. */
public final class Suite {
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

    private final List<Test> tests = new ArrayList<>();
    private final int[] testsInGroup = new int[Group.values().length];

    private Suite() {}

    /** The zip of the suite: each test's input and answers, and the scripts that run a program over them. */
    public static byte[] zip(int seed, Referee referee) {
        String folder = name(seed) + "/";
        Zip zip = new Zip();
        zip.add(folder + "run.sh", RunScripts.SHELL);
        zip.add(folder + "run.bat", RunScripts.BATCH);
        zip.add(folder + "run.ps1", RunScripts.POWERSHELL);
        for (Test test : tests(seed, referee)) {
            List<Value> values = new ArrayList<>();
            for (Board board : test.boards()) {
                values.add(referee.verdict(board));
            }
            zip.add(folder + "tests/" + test.name() + ".in", BoardFormat.writeTest(test.number(), test.boards()));
            zip.add(folder + "tests/" + test.name() + ".ans", BoardFormat.P9169.output(values));
        }
        return zip.finish();
    }

    /** What the zip and the folder in it are called. */
    public static String name(int seed) {
        return "p9169-tests-" + seed;
    }

    static List<Test> tests(int seed, Referee referee) {
        Random random = new Random(seed);
        Witnesses witnesses = new Witnesses(referee, random);
        Sampler sampler = new Sampler(referee, random);
        Suite suite = new Suite();
        suite.add("mistakes", Group.ANY, bySize(witnesses.ofMistakes()));
        suite.add("endings", Group.ANY, bySize(witnesses.ofEndings()));
        for (int round = 0; round < SIDES.length; round++) {
            int side = SIDES[round];
            for (Group group : Group.values()) {
                for (int i = 0; i < testsOf(group, round); i++) {
                    suite.add(group.label() + "-" + side, group, bySize(sampler.varied(group, side)));
                }
            }
            if (round == 0) {
                suite.add("repeats", Group.ANY, repeated(sampler.varied(Group.ANY, side)));
            }
        }
        suite.add("long-games", Group.ANY, sampler.longGames());
        suite.add("slowest", Group.ANY, sampler.open());
        return suite.tests;
    }

    /** The groups with a promise get one test with small boards and one at full size. */
    private static int testsOf(Group group, int round) {
        if (group == Group.ANY) {
            return FREE_TESTS;
        }
        return round == 1 || SIDES[round] == JUDGE_SIDE ? 1 : 0;
    }

    private void add(String purpose, Group group, List<Board> boards) {
        String place = (tests.size() < 9 ? "0" : "") + (tests.size() + 1);
        tests.add(new Test(place + "-" + purpose, group.test(testsInGroup[group.ordinal()]++), boards));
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
        distinct.sort((a, b) -> Boards.bulk(a) - Boards.bulk(b));
        return distinct;
    }
}
