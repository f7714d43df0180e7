/**
 * Questions put to solved tables, such as the best line from a position. They hold for any rules and arena.
 */
@NullMarked
package cordon.analysis;

import org.jspecify.annotations.NullMarked;
