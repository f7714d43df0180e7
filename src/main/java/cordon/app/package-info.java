/**
 * What the user is doing, with no DOM. Views draw this state and call its commands.
 */
@NullMarked
package cordon.app;

import org.jspecify.annotations.NullMarked;
