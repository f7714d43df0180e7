/**
 * The Board feature for the cop number of the arena in view.
 */
@NullMarked
package cordon.app.board.cops;

import org.jspecify.annotations.NullMarked;
