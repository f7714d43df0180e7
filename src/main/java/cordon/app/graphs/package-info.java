/** The Graphs tab: a text of graphs, their cop numbers, and the table that sorts, filters and saves them. */
@NullMarked
package cordon.app.graphs;

import org.jspecify.annotations.NullMarked;
