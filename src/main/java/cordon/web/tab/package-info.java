/**
 * What a tab is, and how one is joined to the page. The Board tab is compiled with the page. Every other tab is a
 * program of its own that loads when it is first shown, so only packets, links and numbers pass between it and the
 * page.
 */
@NullMarked
package cordon.web.tab;

import org.jspecify.annotations.NullMarked;
