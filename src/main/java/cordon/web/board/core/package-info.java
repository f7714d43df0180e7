/**
 * What the Board tab's views share, and the two that belong to no one feature: the verdict and the panel's own
 * buttons.
 */
@NullMarked
package cordon.web.board.core;

import org.jspecify.annotations.NullMarked;
