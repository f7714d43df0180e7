/**
 * Draws boards on a canvas, from thumbnails to the main stage. Colours come from the style sheet.
 */
@NullMarked
package cordon.web.paint;

import org.jspecify.annotations.NullMarked;
