/** Questions put to solvers and their tables. Nothing here knows how a table is stored or shown. */
@NullMarked
package cordon.analysis;

import org.jspecify.annotations.NullMarked;
