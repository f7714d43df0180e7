/**
 * Jobs that the page hands to workers, the engine that runs them there, and the pool that shares workers out. It knows
 * a worker only as a {@link Channel}, so all of it runs on the JVM too.
 */
@NullMarked
package cordon.work;

import org.jspecify.annotations.NullMarked;
