/** The Learn tab: which lesson is open, and the board that each works on. Its folders are the lessons' three kinds of figure. */
@NullMarked
package cordon.app.learn;

import org.jspecify.annotations.NullMarked;
