/**
 * The Board feature for turning a position into a puzzle.
 */
@NullMarked
package cordon.app.board.puzzle;

import org.jspecify.annotations.NullMarked;
