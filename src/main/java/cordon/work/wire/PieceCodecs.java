package cordon.work.wire;

import cordon.solve.vector.Part;
import cordon.solve.vector.Piece;
import cordon.solve.vector.Words;

/** The codecs for a table that several workers solve. */
public final class PieceCodecs {
    private static final Codec<Words> BUFFER = new Codec<>((value, out) -> out.buffer(value), In::buffer);

    public static final Codec<Part> PART =
            Records.of(Part::new, Codecs.INT.of(Part::index), Codecs.INT.of(Part::count));

    public static final Codec<Piece> PIECE = Records.of(
            Piece::new,
            Codecs.INT.of(Piece::half),
            Codecs.INT.of(Piece::planes),
            BUFFER.of(Piece::words),
            Codecs.INT.of(Piece::start),
            Codecs.INTS.of(Piece::bars));

    private PieceCodecs() {}
}
