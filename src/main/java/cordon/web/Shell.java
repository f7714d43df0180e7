package cordon.web;

import cordon.work.Pool;

/** What every tab is given. */
public record Shell(Pool pool, Router router, Notices notices, Solvers solvers, ShareDialog share) {}
