/** Why a position has its value, as a tree of moves that opens as it is explored. */
@NullMarked
package cordon.app.board.why;

import org.jspecify.annotations.NullMarked;
