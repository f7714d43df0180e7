/**
 * The views of {@link cordon.app.board.insight}.
 */
@NullMarked
package cordon.web.board.insight;

import org.jspecify.annotations.NullMarked;
