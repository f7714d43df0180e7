/**
 * What the user is doing in the lesson on token games: drawing a token game, playing it, or stepping through its solution. It
 * has no DOM, and its games are so small that they are solved on the spot.
 */
@NullMarked
package cordon.app.learn.token;

import org.jspecify.annotations.NullMarked;
