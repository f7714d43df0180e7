package cordon.work;

import cordon.solve.Verifier;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import java.util.List;

/** Checks a whole table. The result holds its first fault, or nothing. */
public record VerifyJob(TableKey key) implements Job<List<Verifier.Fault>> {
    private static final Codec<Verifier.Fault> FAULT = new Codec<>(
            (fault, out) -> out.put(GameCodecs.POSITION, fault.position())
                    .put(GameCodecs.VALUE, fault.stored())
                    .put(GameCodecs.VALUE, fault.expected()),
            in -> new Verifier.Fault(in.get(GameCodecs.POSITION), in.get(GameCodecs.VALUE), in.get(GameCodecs.VALUE)));

    static VerifyJob read(In in) {
        return new VerifyJob(in.get(TableKey.CODEC));
    }

    @Override
    public void write(Out out) {
        out.put(TableKey.CODEC, key);
    }

    @Override
    public JobKind kind() {
        return JobKind.VERIFY;
    }

    @Override
    public Codec<List<Verifier.Fault>> result() {
        return FAULT.list();
    }

    @Override
    public List<Verifier.Fault> run(Engine engine) {
        Verifier.Fault fault = Verifier.firstFault(engine.keep(key).table(), engine.progress(0, 1));
        return fault == null ? List.of() : List.of(fault);
    }
}
