/**
 * Internal. Packs a suite of tests into a zip, with the scripts that run a program over them.
 */
@NullMarked
package cordon.contest.suite;

import org.jspecify.annotations.NullMarked;
