/**
 * The Board feature for exporting the board as a picture and the line as text.
 */
@NullMarked
package cordon.app.board.export;

import org.jspecify.annotations.NullMarked;
