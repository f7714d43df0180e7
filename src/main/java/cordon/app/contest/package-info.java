/**
 * What a contestant is doing on the Contest tab: the texts that they brought, and the work that follows from them. It
 * has no DOM, and asks for a redraw whenever a worker replies.
 */
@NullMarked
package cordon.app.contest;

import org.jspecify.annotations.NullMarked;
