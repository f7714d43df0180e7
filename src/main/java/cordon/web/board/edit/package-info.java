/**
 * The views of {@link cordon.app.board.edit}.
 */
@NullMarked
package cordon.web.board.edit;

import org.jspecify.annotations.NullMarked;
