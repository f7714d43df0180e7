/**
 * The Board feature for drawing walls, pieces and graphs.
 */
@NullMarked
package cordon.app.board.edit;

import org.jspecify.annotations.NullMarked;
