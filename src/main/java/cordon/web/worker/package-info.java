/**
 * Both ends of the connection to a browser worker. The worker's end is compiled twice, to Wasm GC and to JavaScript.
 */
@NullMarked
package cordon.web.worker;

import org.jspecify.annotations.NullMarked;
