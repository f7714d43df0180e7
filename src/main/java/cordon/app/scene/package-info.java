/**
 * What one picture of a board shows, as plain values. The page paints them on a canvas.
 */
@NullMarked
package cordon.app.scene;

import org.jspecify.annotations.NullMarked;
