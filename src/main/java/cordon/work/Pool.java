package cordon.work;

import cordon.text.Message;
import cordon.work.wire.In;
import cordon.work.wire.Packet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shares jobs out among workers, in order and within {@link Memory#LIMIT}.
 *
 * <p>One worker keeps the table of the board on screen and takes no long job but its own, so a batch delays an edit
 * only when memory is short. Workers start on demand. One that dies is replaced, and its job is tried once more.
 */
public final class Pool {
    /** Why a job fails when its second worker dies too. */
    public static final Message DIED = Message.of("worker.died");

    private final Channel.Opener opener;
    private final Deque<Order<?>> tableOrders = new ArrayDeque<>();
    private final Deque<Order<?>> otherOrders = new ArrayDeque<>();
    private final Slot keeper = new Slot(tableOrders);
    private final List<Slot> slots = new ArrayList<>();

    /** The width is how many jobs may run side by side, apart from those on the table. */
    public Pool(Channel.Opener opener, int width) {
        this.opener = opener;
        slots.add(keeper);
        for (int i = 0; i < width; i++) {
            slots.add(new Slot(otherOrders));
        }
    }

    public int width() {
        return slots.size() - 1;
    }

    /** Runs a job that takes at most so many bytes, no more than the limit, on any free worker. */
    public <R> Ticket submit(Job<R> job, long bytes, Reply<R> reply) {
        return enqueue(new Order<>(job, bytes, false, reply));
    }

    /** Whether only the table's worker is up, with nothing long to do. A short job is then done soonest there. */
    boolean onlyKeeperIsUp() {
        for (Slot slot : slots) {
            if ((slot.channel != null) != (slot == keeper)) {
                return false;
            }
        }
        return keeper.bytes <= Memory.SMALL && (keeper.order == null || !keeper.order.slow);
    }

    /** Whether the table's worker has a job that will most likely be done within a frame. */
    public boolean expectsReply() {
        return keeper.order != null && !keeper.order.slow;
    }

    /** Whether the table's worker is gone: stopped, dead, or closed to make room for other work. */
    public boolean lostTable() {
        return keeper.channel == null;
    }

    /** Runs a job on the worker that keeps the table. */
    public <R> Ticket submitOnTable(Job<R> job, long bytes, Reply<R> reply) {
        return enqueue(new Order<>(job, bytes, true, reply));
    }

    /** Gives back the memory of a large table that nobody will ask about again. */
    public void releaseTable() {
        if (keeper.order == null && keeper.bytes > Memory.SMALL) {
            keeper.close();
        }
    }

    private Ticket enqueue(Order<?> order) {
        (order.onTable ? tableOrders : otherOrders).add(order);
        dispatch();
        return () -> cancel(order);
    }

    /** A quick job is left to finish unheard, which costs less than a new worker. */
    private void cancel(Order<?> order) {
        order.cancelled = true;
        for (Slot slot : slots) {
            if (slot.order == order && order.slow) {
                slot.close();
            }
        }
        dispatch();
    }

    private void dispatch() {
        for (Slot slot : slots) {
            while (!slot.orders.isEmpty() && slot.orders.element().cancelled) {
                slot.orders.remove();
            }
            if (slot.order != null) {
                continue;
            }
            if (slot.orders.isEmpty()) {
                if (slot != keeper && slot.bytes > Memory.SMALL) {
                    slot.close();
                }
            } else if (makeRoom(slot, slot.orders.element().bytes)) {
                slot.start(slot.orders.remove());
            } else if (slot == keeper) {
                // Starting nothing else lets the memory drain toward the board on screen.
                return;
            }
        }
    }

    /** Closes idle workers, the table's last, until the slot can take so many bytes. */
    private boolean makeRoom(Slot taker, long bytes) {
        long busy = 0;
        long idle = 0;
        for (Slot slot : slots) {
            if (slot.order != null) {
                busy += slot.bytes;
            } else if (slot != taker) {
                idle += slot.bytes;
            }
        }
        long room = Memory.LIMIT - busy - Math.max(bytes, taker.bytes);
        if (room < 0) {
            return false;
        }
        for (int i = slots.size() - 1; i >= 0 && idle > room; i--) {
            Slot slot = slots.get(i);
            if (slot.order == null && slot != taker) {
                idle -= slot.bytes;
                slot.close();
            }
        }
        return true;
    }

    /** A place for one worker. */
    private final class Slot implements Channel.Listener {
        final Deque<Order<?>> orders;

        @Nullable
        Channel channel;

        @Nullable
        Order<?> order;

        /**
         * The most that any job has taken since the worker started, since its garbage may not have been collected yet.
         */
        long bytes;

        Slot(Deque<Order<?>> orders) {
            this.orders = orders;
        }

        void start(Order<?> next) {
            if (channel == null) {
                channel = opener.open(this);
            }
            order = next;
            bytes = Math.max(bytes, next.bytes);
            channel.send(next.request());
        }

        void close() {
            if (channel != null) {
                channel.close();
            }
            channel = null;
            order = null;
            bytes = 0;
        }

        @Override
        public void received(Packet packet) {
            Order<?> heard = order;
            if (heard == null) {
                return;
            }
            In in = new In(packet);
            Status status = in.choice(Status.values());
            if (status != Status.PROGRESS) {
                order = null;
            } else if (heard.cancelled) {
                close();
            } else {
                heard.slow = true;
            }
            dispatch();
            heard.deliver(status, in);
        }

        @Override
        public void died() {
            Order<?> lost = order;
            close();
            if (lost != null && !lost.cancelled) {
                if (lost.retried) {
                    lost.giveUp();
                } else {
                    lost.retried = true;
                    orders.addFirst(lost);
                }
            }
            dispatch();
        }
    }
}
