/** @fileoverview Starts the tabs' program. The build joins this to what TeaVM compiled, and minifies the two. */

main([]);
