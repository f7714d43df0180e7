/**
 * The workbench for P9169 contestants: it compares a program's answers with the true ones and names the mistake. It
 * also makes the tests that expose such mistakes, and smaller variants of a board that does.
 */
@NullMarked
package cordon.contest;

import org.jspecify.annotations.NullMarked;
