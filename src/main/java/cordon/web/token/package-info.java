/**
 * The Graph game tab's views. They draw with the Board tab's painter, and hear the pointer and keys as its board does.
 */
@NullMarked
package cordon.web.token;

import org.jspecify.annotations.NullMarked;
