package cordon.work;

import cordon.work.wire.Codec;

/**
 * How one class of job, and its result, travel between the page and a worker.
 *
 * @param name tells the worker which codec to read with
 */
public record JobType<J extends Job<R>, R>(String name, Codec<J> job, Codec<R> result) {}
