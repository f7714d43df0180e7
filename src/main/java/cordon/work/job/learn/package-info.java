/**
 * The Learn tab's jobs.
 */
@NullMarked
package cordon.work.job.learn;

import org.jspecify.annotations.NullMarked;
