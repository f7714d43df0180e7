/**
 * The views of {@link cordon.app.board.search}.
 */
@NullMarked
package cordon.web.board.search;

import org.jspecify.annotations.NullMarked;
