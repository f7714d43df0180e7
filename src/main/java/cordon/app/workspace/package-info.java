/**
 * The user's work, for every tab: a list of saved items, and the one in view with its undo history. Editing changes
 * that item, and anything that replaces it starts another.
 */
@NullMarked
package cordon.app.workspace;

import org.jspecify.annotations.NullMarked;
