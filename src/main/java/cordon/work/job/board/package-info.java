/**
 * The Board tab's jobs that need no kept table, and so run on any worker.
 */
@NullMarked
package cordon.work.job.board;

import org.jspecify.annotations.NullMarked;
