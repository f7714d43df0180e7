/**
 * Both ends of the connection to a browser worker. Each of the worker's two entry points is compiled twice, to Wasm GC
 * and to JavaScript.
 */
@NullMarked
package cordon.web.worker;

import org.jspecify.annotations.NullMarked;
