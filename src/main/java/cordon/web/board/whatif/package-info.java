/**
 * The views of {@link cordon.app.board.whatif}.
 */
@NullMarked
package cordon.web.board.whatif;

import org.jspecify.annotations.NullMarked;
