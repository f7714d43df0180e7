/**
 * Drawing a graph by hand, for any tab that shows one. It knows vertices and edges, and nothing of games.
 */
@NullMarked
package cordon.app.graph;

import org.jspecify.annotations.NullMarked;
