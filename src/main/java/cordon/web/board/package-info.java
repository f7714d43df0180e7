/**
 * The Board tab on the page. Its folders mirror those of {@link cordon.app.board}.
 */
@NullMarked
package cordon.web.board;

import org.jspecify.annotations.NullMarked;
