/** The views of {@link cordon.app.graphs}. */
@NullMarked
package cordon.web.graphs;

import org.jspecify.annotations.NullMarked;
