/**
 * The views of {@link cordon.app.board.puzzle}.
 */
@NullMarked
package cordon.web.board.puzzle;

import org.jspecify.annotations.NullMarked;
