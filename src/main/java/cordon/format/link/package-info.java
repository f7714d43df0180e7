/**
 * Links: everything that a tab shows, in the fragment of an address. Saved work uses the same text.
 */
@NullMarked
package cordon.format.link;

import org.jspecify.annotations.NullMarked;
