/**
 * The Graph game tab's jobs.
 */
@NullMarked
package cordon.work.job.token;

import org.jspecify.annotations.NullMarked;
