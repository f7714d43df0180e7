/**
 * The Board feature for the heat map, its wave and the histogram.
 */
@NullMarked
package cordon.app.board.insight;

import org.jspecify.annotations.NullMarked;
