/**
 * The pointer, the keyboard and the clipboard, for any tab that has a board or a graph.
 */
@NullMarked
package cordon.web.input;

import org.jspecify.annotations.NullMarked;
