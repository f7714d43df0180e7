/**
 * Turns values into packets that can be posted between the page and a worker, and back. Both ends come from one build,
 * so the layout has no version and may change freely.
 */
@NullMarked
package cordon.work.wire;

import org.jspecify.annotations.NullMarked;
