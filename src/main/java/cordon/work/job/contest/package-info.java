/**
 * Jobs for the Contest tab and the script API. Each takes a problem as a value, so a new problem needs no new job.
 */
@NullMarked
package cordon.work.job.contest;

import org.jspecify.annotations.NullMarked;
