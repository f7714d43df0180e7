package cordon.contest.suite;

import java.util.Random;

/** Draws the same numbers in the page as in the jar. TeaVM and the JVM agree on a seed's bits, but not on what they make of them. */
public final class SuiteRandom extends Random {
    private static final long serialVersionUID = 1;

    public SuiteRandom(int seed) {
        super(seed);
    }

    /** The low bits repeat soon, so a power of two takes the high ones. */
    @Override
    public int nextInt(int bound) {
        int bits = next(31);
        return Integer.bitCount(bound) == 1 ? bits >> (31 - Integer.numberOfTrailingZeros(bound)) : bits % bound;
    }

    @Override
    public boolean nextBoolean() {
        return nextInt(2) == 1;
    }
}
