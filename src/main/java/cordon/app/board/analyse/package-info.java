/**
 * The Board feature for the values of the moves, the best line, and the check of the table.
 */
@NullMarked
package cordon.app.board.analyse;

import org.jspecify.annotations.NullMarked;
