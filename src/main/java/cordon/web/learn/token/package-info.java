/**
 * The views of the lesson on token games. They draw with the Board tab's painter, and hear the pointer and keys as its board does.
 */
@NullMarked
package cordon.web.learn.token;

import org.jspecify.annotations.NullMarked;
