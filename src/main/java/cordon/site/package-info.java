/**
 * Build-time tools that run on the JVM: one assembles the site and the single file, one serves a folder. None of it
 * reaches the browser.
 */
@NullMarked
package cordon.site;

import org.jspecify.annotations.NullMarked;
