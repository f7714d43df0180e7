package cordon.problem;

import cordon.contest.diagnose.Mistakes;
import cordon.contest.shrink.Cuts;
import cordon.contest.suite.Inputs;

/**
 * What it takes to test a program for a problem: the judge's terms and inputs, ways to shrink one, and the usual mistakes.
 *
 * @param seconds the judge's time limit
 * @param severalCases whether one input holds more than one case
 */
public record Testing<C>(int seconds, boolean severalCases, Inputs<C> inputs, Cuts<C> cuts, Mistakes<C> mistakes) {}
