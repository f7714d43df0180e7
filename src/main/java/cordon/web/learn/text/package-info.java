/** The text of the lessons: paragraphs with a little emphasis, and listings of pseudocode. */
@NullMarked
package cordon.web.learn.text;

import org.jspecify.annotations.NullMarked;
