/**
 * The views of {@link cordon.app.board.rules}.
 */
@NullMarked
package cordon.web.board.rules;

import org.jspecify.annotations.NullMarked;
