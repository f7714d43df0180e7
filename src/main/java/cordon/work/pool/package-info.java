/**
 * Shares jobs out among workers within the memory limit, and replaces a worker that dies. It knows a worker only as a
 * {@link cordon.work.pool.Channel}.
 */
@NullMarked
package cordon.work.pool;

import org.jspecify.annotations.NullMarked;
