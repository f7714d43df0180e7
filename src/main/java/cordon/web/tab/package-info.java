/**
 * What a tab is, and how one is joined to the page. The Board tab is compiled with the page. The others share a second
 * program that loads when one of them is first shown, so only packets, links and numbers pass between them and the page.
 */
@NullMarked
package cordon.web.tab;

import org.jspecify.annotations.NullMarked;
