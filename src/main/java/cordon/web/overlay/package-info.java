/**
 * Works out what is drawn over the board: move values, the heat map, what-if results or locks. One overlay shows at a
 * time, on screen and in an exported picture alike.
 */
@NullMarked
package cordon.web.overlay;

import org.jspecify.annotations.NullMarked;
