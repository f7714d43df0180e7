/**
 * Jobs that put a question to the table of the board on screen. They are all that the first verdict needs.
 */
@NullMarked
package cordon.work.job.table;

import org.jspecify.annotations.NullMarked;
