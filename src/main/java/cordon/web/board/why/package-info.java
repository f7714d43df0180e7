/** The Why? pane. */
@NullMarked
package cordon.web.board.why;

import org.jspecify.annotations.NullMarked;
