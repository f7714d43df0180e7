/**
 * The views of {@link cordon.app.board.library}.
 */
@NullMarked
package cordon.web.board.library;

import org.jspecify.annotations.NullMarked;
