/**
 * The Board feature for the boards that can be opened: the gallery, the presets and saved work.
 */
@NullMarked
package cordon.app.board.library;

import org.jspecify.annotations.NullMarked;
