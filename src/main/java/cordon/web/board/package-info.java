/**
 * The views of the Board tab. Each owns one part of its markup.
 */
@NullMarked
package cordon.web.board;

import org.jspecify.annotations.NullMarked;
