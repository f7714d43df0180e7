/**
 * The Board feature for changing the rules and the arena.
 */
@NullMarked
package cordon.app.board.rules;

import org.jspecify.annotations.NullMarked;
