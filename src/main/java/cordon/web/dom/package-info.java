/**
 * Thin, typed access to the browser for the views. Nothing here knows about games.
 */
@NullMarked
package cordon.web.dom;

import org.jspecify.annotations.NullMarked;
