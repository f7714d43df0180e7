/**
 * What the page and its workers say to each other: a {@link cordon.work.Job}, the {@link cordon.work.Engine} that runs
 * it, and the reply. None of it needs a browser, so all of it is tested on the JVM.
 */
@NullMarked
package cordon.work;

import org.jspecify.annotations.NullMarked;
