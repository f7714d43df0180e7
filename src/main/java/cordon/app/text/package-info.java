/** What a box shows of a text that is too long to show whole. */
@NullMarked
package cordon.app.text;

import org.jspecify.annotations.NullMarked;
