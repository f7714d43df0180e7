/**
 * Games in which two players push one token along a directed graph. Their values are totals and preferences, not wins
 * in so many plies, so they stand apart from the chase games.
 */
@NullMarked
package cordon.token;

import org.jspecify.annotations.NullMarked;
