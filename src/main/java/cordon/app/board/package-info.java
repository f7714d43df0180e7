/**
 * The state of the Board tab: the board being drawn, the moves played on it, and its analysis. Commands change it at
 * once; replies from workers announce themselves through a callback.
 */
@NullMarked
package cordon.app.board;

import org.jspecify.annotations.NullMarked;
