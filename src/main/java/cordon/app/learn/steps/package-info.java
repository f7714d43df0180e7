/** Walks through a recorded solve, and says what each step shows and why. */
@NullMarked
package cordon.app.learn.steps;

import org.jspecify.annotations.NullMarked;
