/** What stands beside a lesson's text: the steps of an algorithm, the counts of a table, and the reader's own board. */
@NullMarked
package cordon.web.learn.figure;

import org.jspecify.annotations.NullMarked;
