/**
 * The Board feature for games and puzzles against the computer.
 */
@NullMarked
package cordon.app.board.play;

import org.jspecify.annotations.NullMarked;
