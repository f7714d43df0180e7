package cordon.work;

import cordon.text.Refusal;
import cordon.work.wire.Codec;
import cordon.work.wire.Codecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import cordon.work.wire.Packet;
import cordon.work.wire.TextCodecs;
import java.util.List;
import java.util.function.Consumer;

/** The packets of one job: a request, then any number of progress reports, then a result or a refusal. */
public final class Protocol {
    private enum Status {
        PROGRESS,
        DONE,
        REFUSED
    }

    private static final Codec<Status> STATUS = Codecs.choice(Status.values());

    /** Progress travels as a whole number of these parts. */
    private static final int PARTS = 1000;

    private Protocol() {}

    public static Packet request(Job<?> job) {
        return request(job.type(), job);
    }

    @SuppressWarnings("unchecked") // A job's type is the one for its own class.
    private static <J extends Job<R>, R> Packet request(JobType<J, R> type, Job<?> job) {
        return new Out().put(Codecs.TEXT, type.name()).put(type.job(), (J) job).packet();
    }

    static Job<?> readRequest(Packet request, List<JobType<?, ?>> known) {
        In in = new In(request);
        String name = in.get(Codecs.TEXT);
        for (JobType<?, ?> type : known) {
            if (type.name().equals(name)) {
                return in.get(type.job());
            }
        }
        throw new IllegalArgumentException(name);
    }

    public static Packet progress(double share) {
        return new Out()
                .put(STATUS, Status.PROGRESS)
                .put(Codecs.INT, (int) (share * PARTS))
                .packet();
    }

    static <R> Packet done(Job<R> job, R result) {
        return new Out()
                .put(STATUS, Status.DONE)
                .put(job.type().result(), result)
                .packet();
    }

    public static Packet refused(Refusal refusal) {
        return new Out()
                .put(STATUS, Status.REFUSED)
                .put(TextCodecs.REFUSAL, refusal)
                .packet();
    }

    public static boolean isProgress(Packet packet) {
        return new In(packet).get(STATUS) == Status.PROGRESS;
    }

    /** Passes each packet that comes back for a job on to the part of the reply that is meant for it. */
    public static <R> Consumer<Packet> listener(Job<R> job, Reply<R> reply) {
        return packet -> {
            In in = new In(packet);
            switch (in.get(STATUS)) {
                case PROGRESS -> reply.progressed().accept(in.get(Codecs.INT) / (double) PARTS);
                case DONE -> reply.done().accept(in.get(job.type().result()));
                case REFUSED -> reply.failed().accept(in.get(TextCodecs.REFUSAL));
            }
        };
    }
}
