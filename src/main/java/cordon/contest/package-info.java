/**
 * What every contest problem shares: the judge's verdicts, comparing a program's output, and packing suites of tests.
 * What is particular to one problem is in its folder under {@code cordon.problem}.
 */
@NullMarked
package cordon.contest;

import org.jspecify.annotations.NullMarked;
