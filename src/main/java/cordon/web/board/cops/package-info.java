/**
 * The views of {@link cordon.app.board.cops}.
 */
@NullMarked
package cordon.web.board.cops;

import org.jspecify.annotations.NullMarked;
