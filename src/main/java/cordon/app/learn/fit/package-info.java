/** The lesson on time and memory: its switches, and the counts for its board. */
@NullMarked
package cordon.app.learn.fit;

import org.jspecify.annotations.NullMarked;
