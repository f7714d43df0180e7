/** Runs a contestant's program on this machine, finds an input that it fails, shrinks that, and looks for the cause. */
@NullMarked
package cordon.cli.judge;

import org.jspecify.annotations.NullMarked;
