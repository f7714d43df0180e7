/** @fileoverview Starts a tab's program. The build joins this to what TeaVM compiled, and minifies the two. */

main([]);
