/**
 * Internal. Readers of graphs, one for each form.
 */
@NullMarked
package cordon.format.graph;

import org.jspecify.annotations.NullMarked;
