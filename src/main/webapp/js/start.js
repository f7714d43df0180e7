/**
 * @fileoverview Starts the page. The build joins this to what TeaVM compiled, and minifies the two. Compiling and
 * starting are separate tasks, because the browser needs a turn of the main thread between them to launch the worker.
 */

document.addEventListener('DOMContentLoaded', () => main([]));
