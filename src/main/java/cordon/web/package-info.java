/**
 * The page: its entry point, the frame around the tabs, and the script API. A view draws state and sends commands; it
 * holds no rules.
 */
@NullMarked
package cordon.web;

import org.jspecify.annotations.NullMarked;
