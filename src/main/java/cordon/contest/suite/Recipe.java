package cordon.contest.suite;

import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * How to make one test of a suite.
 *
 * @param purpose a word or two for its file's name
 * @param draw gives the cases of its input
 */
public record Recipe<C>(String purpose, Function<Random, List<C>> draw) {}
