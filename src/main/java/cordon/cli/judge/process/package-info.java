/** Starts other programs, with no shell, and sees to it that they end. */
@NullMarked
package cordon.cli.judge.process;

import org.jspecify.annotations.NullMarked;
