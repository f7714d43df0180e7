/**
 * Build-time tools that run on the JVM: they minify the scripts, assemble the site and the single file, and serve a
 * folder. None of it reaches the browser.
 */
@NullMarked
package cordon.site;

import org.jspecify.annotations.NullMarked;
