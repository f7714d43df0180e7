/**
 * The views of {@link cordon.app.board.export}.
 */
@NullMarked
package cordon.web.board.export;

import org.jspecify.annotations.NullMarked;
