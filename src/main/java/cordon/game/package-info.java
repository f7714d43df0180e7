/**
 * The one model of every chase game: arenas, rules, positions and moves. A game is data, and a preset is a value.
 */
@NullMarked
package cordon.game;

import org.jspecify.annotations.NullMarked;
