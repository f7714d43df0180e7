package cordon.work.job.table;

import static cordon.work.wire.GameCodecs.POSITION;
import static cordon.work.wire.GameCodecs.VALUE;

import cordon.solve.Verifier;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.TableKey;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;
import java.util.Optional;

/** Checks a whole table. The result holds its first fault, or nothing. */
public record VerifyJob(TableKey key) implements Job<Optional<Verifier.Fault>> {

    private static final Codec<Verifier.Fault> FAULT = Records.of(
            Verifier.Fault::new,
            POSITION.of(Verifier.Fault::position),
            VALUE.of(Verifier.Fault::stored),
            VALUE.of(Verifier.Fault::expected));

    public static final JobType<VerifyJob, Optional<Verifier.Fault>> TYPE =
            new JobType<>("verify", TableKey.CODEC.as(VerifyJob::new, VerifyJob::key), FAULT.optional());

    @Override
    public JobType<VerifyJob, Optional<Verifier.Fault>> type() {
        return TYPE;
    }

    @Override
    public Optional<Verifier.Fault> run(Engine engine) {
        return Optional.ofNullable(Verifier.firstFault(engine.keep(key).table(), engine.progress(0, 1)));
    }
}
