/**
 * The Board feature for the search for hard boards.
 */
@NullMarked
package cordon.app.board.search;

import org.jspecify.annotations.NullMarked;
