package cordon.work;

import cordon.contest.Suite;
import cordon.work.wire.Codec;
import cordon.work.wire.In;
import cordon.work.wire.Out;

/** Makes the zip of a suite of P9169 tests. */
public record SuiteJob(int seed) implements Job<byte[]> {
    private static final Codec<byte[]> BYTES = new Codec<>(
            (bytes, out) -> {
                out.number(bytes.length);
                for (byte value : bytes) {
                    out.number(value);
                }
            },
            in -> {
                byte[] bytes = new byte[in.number()];
                for (int i = 0; i < bytes.length; i++) {
                    bytes[i] = (byte) in.number();
                }
                return bytes;
            });

    static SuiteJob read(In in) {
        return new SuiteJob(in.number());
    }

    @Override
    public void write(Out out) {
        out.number(seed);
    }

    @Override
    public JobKind kind() {
        return JobKind.SUITE;
    }

    @Override
    public Codec<byte[]> result() {
        return BYTES;
    }

    @Override
    public byte[] run(Engine engine) {
        return Suite.zip(seed, engine.referee());
    }
}
