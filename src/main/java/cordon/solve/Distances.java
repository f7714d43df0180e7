package cordon.solve;

import cordon.game.Game;
import cordon.game.Side;
import cordon.game.Value;
import cordon.text.Message;
import cordon.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The values of the guards' turns, in bit planes that are added as the games grow longer. Plane i holds bit i of each
 * position's code, packed with no gap between placements.
 *
 * <p>A code is twice the plies, and 0 for a game that is over or undecided. The side to move wins in an odd number of
 * plies and loses in an even one; under rules that allow the opposite, such a code is one more.
 */
final class Distances {
    /** A huge table gets only this many planes, since memory for the longest conceivable game would rule it out. */
    private static final int FEWEST_PLANES = 11;

    private static final double BYTES_FOR_PLANES = 256 << 20;

    private final RunnerBits runner;
    private final int placements;

    /** By word and plane, null until a code needs it. */
    private final long[][][] planes;

    Distances(Numbering numbering) {
        runner = numbering.runner;
        placements = numbering.placements.count();
        planes = new long[runner.words][1 + planesForPlies(numbering.game)][];
    }

    private static int planesForPlies(Game game) {
        double positions = Positions.count(game);
        int planes = 1;
        for (double most = 1; most < positions && planes < 30; most = 2 * most + 1) {
            if (planes >= FEWEST_PLANES && (planes + 1) * positions / 16 > BYTES_FOR_PLANES) {
                break;
            }
            planes++;
        }
        return planes;
    }

    static void reserve(Memory memory, Game game) {
        int cells = game.runner().allowed().count();
        int words = RunnerBits.words(cells);
        double planes = planesForPlies(game) + (Wave.losesByOwnMove(game) ? 1 : 0);
        memory.arrays(planes * words, Placements.count(game) * cells / Math.max(1, words) / 64 + 2, 8);
    }

    void put(Value value, int word, Batch batch) {
        int code = (value.plies() << 1) | ((value.plies() & 1) ^ (value.winner() == Side.GUARDS ? 1 : 0));
        long[][] ofWord = planes[word];
        if (code >> ofWord.length != 0) {
            throw new Refusal(Message.of("solve.tooLong", value.plies() - 1));
        }
        int width = Long.bitCount(runner.used[word]);
        for (; code != 0; code &= code - 1) {
            int plane = Integer.numberOfTrailingZeros(code);
            if (ofWord[plane] == null) {
                ofWord[plane] = new long[(int) (((long) placements * width) >> 6) + 2];
            }
            put(batch.ranks, batch.bits, batch.size, width, ofWord[plane]);
        }
    }

    private static void put(int[] ranks, long[] bits, int size, long width, long[] plane) {
        for (int i = 0; i < size; i++) {
            long start = ranks[i] * width;
            int at = (int) (start >> 6);
            long word = bits[i];
            plane[at] |= word << start;
            plane[at + 1] |= word >>> 1 >>> ~start;
        }
    }

    /** Null if the game is over or undecided. */
    @Nullable
    Value get(int rank, int bit) {
        long[][] ofWord = planes[bit >> 6];
        long start = (long) rank * Long.bitCount(runner.used[bit >> 6]) + (bit & 63);
        int at = (int) (start >> 6);
        int code = 0;
        for (int plane = 0; plane < ofWord.length; plane++) {
            if (ofWord[plane] != null) {
                code |= ((int) (ofWord[plane][at] >>> start) & 1) << plane;
            }
        }
        return code == 0 ? null : Value.win(((code ^ (code >> 1)) & 1) == 1 ? Side.GUARDS : Side.RUNNER, code >> 1);
    }
}
