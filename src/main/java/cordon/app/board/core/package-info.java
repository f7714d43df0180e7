/**
 * What the Board tab's features share: the study, its analysis, what is in view, and the {@link
 * cordon.app.board.core.Feature} interface. It knows no feature by name.
 */
@NullMarked
package cordon.app.board.core;

import org.jspecify.annotations.NullMarked;
