/** The jobs of the Graphs tab. */
@NullMarked
package cordon.work.job.graphs;

import org.jspecify.annotations.NullMarked;
