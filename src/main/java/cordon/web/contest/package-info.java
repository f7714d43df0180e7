/**
 * The views of the Contest tab: the two text boxes, the list of cases, the diagnosis and the test maker. They draw a
 * {@link cordon.app.contest.ContestSession} and send it commands.
 */
@NullMarked
package cordon.web.contest;

import org.jspecify.annotations.NullMarked;
