/**
 * The jobs of the lesson on token games.
 */
@NullMarked
package cordon.work.job.token;

import org.jspecify.annotations.NullMarked;
