/**
 * The views of {@link cordon.app.board.analyse}.
 */
@NullMarked
package cordon.web.board.analyse;

import org.jspecify.annotations.NullMarked;
