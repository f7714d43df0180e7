/** The Learn tab: the list of lessons, their text, and the figure beside it. */
@NullMarked
package cordon.web.learn;

import org.jspecify.annotations.NullMarked;
