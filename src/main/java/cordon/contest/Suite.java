package cordon.contest;

import cordon.problem.ProblemSuite;
import cordon.problem.Problems;

/**
 * A seeded suite of tests that the P9169 judge could have given.
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public final class Suite {
    private Suite() {}

    /** The zip of the suite: each test's input and answers, and the scripts that run a program over them. */
    public static byte[] zip(int seed, Referee referee) {
        return new ProblemSuite<>(Problems.IMPLIED).zip(seed, referee);
    }

    /** What the zip and the folder in it are called. */
    public static String name(int seed) {
        return new ProblemSuite<>(Problems.IMPLIED).name(seed);
    }
}
