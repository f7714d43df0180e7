/**
 * The Board tab. {@link cordon.app.board.Features} lists its features, each of which is one folder here, and {@code
 * core} holds what they share.
 */
@NullMarked
package cordon.app.board;

import org.jspecify.annotations.NullMarked;
