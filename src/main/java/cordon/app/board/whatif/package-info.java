/**
 * The Board feature What if, which solves the board again with each wall toggled.
 */
@NullMarked
package cordon.app.board.whatif;

import org.jspecify.annotations.NullMarked;
