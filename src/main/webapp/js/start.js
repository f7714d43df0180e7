/** @fileoverview Starts the page. The build joins this to what TeaVM compiled, and minifies the two. */

main([]);
