package cordon.work;

/**
 * What it took to solve a table.
 *
 * @param vectors whether the vector kernel did it
 */
public record Effort(long micros, boolean vectors, int workers) {}
