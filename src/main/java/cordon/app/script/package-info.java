/**
 * What the calls of the script API do. They use the same jobs as the Contest tab, and change nothing on screen.
 */
@NullMarked
package cordon.app.script;

import org.jspecify.annotations.NullMarked;
