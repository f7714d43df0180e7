/**
 * The views of {@link cordon.app.board.play}.
 */
@NullMarked
package cordon.web.board.play;

import org.jspecify.annotations.NullMarked;
