package cordon.work.pool;

import cordon.work.wire.Packet;

/** The page's end of one worker. */
public interface Channel {
    void send(Packet packet);

    /** Stops the worker at once and frees its memory. Its listener hears nothing more. */
    void close();

    /** Hears from a worker, never from within {@link #send}. */
    interface Listener {
        /** The worker has begun on the packet that it was sent. */
        void acknowledged();

        void received(Packet packet);

        void died();
    }

    /** Starts workers. */
    interface Opener {
        Channel open(boolean small, Listener listener);

        /** Whether there is a small program, which arrives sooner than the full one but only finds the lines of small tables. */
        boolean hasSmallProgram();
    }
}
