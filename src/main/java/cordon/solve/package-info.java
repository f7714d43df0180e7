/**
 * Solvers that turn a game into its table of values, and the verifier that checks a table. No solver knows a game by
 * name.
 */
@NullMarked
package cordon.solve;

import org.jspecify.annotations.NullMarked;
