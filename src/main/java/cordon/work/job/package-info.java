/**
 * The list of jobs, and the practice that a new worker does. The jobs themselves are in the folders below.
 */
@NullMarked
package cordon.work.job;

import org.jspecify.annotations.NullMarked;
