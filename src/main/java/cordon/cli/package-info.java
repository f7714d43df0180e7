/** The command line, a second front on the same core and messages as the page. Each subcommand is one small class. */
@NullMarked
package cordon.cli;

import org.jspecify.annotations.NullMarked;
