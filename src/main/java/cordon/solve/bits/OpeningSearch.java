package cordon.solve.bits;

import cordon.game.Game;
import cordon.game.Side;
import cordon.solve.Openings;
import cordon.solve.Progress;
import cordon.solve.index.Numbering;
import cordon.solve.index.Scratch;
import org.jspecify.annotations.Nullable;

/** Does the work of {@link Openings}: it runs only the guards' wave, and stops at the first placement that it fills. */
public final class OpeningSearch {
    private final Scratch scratch = new Scratch();

    public static long bytes(Game game) {
        return OpenPositions.estimate(game, 1).bytes();
    }

    public Openings.@Nullable Opening best(Game game, Progress progress) {
        try {
            Numbering numbering = new Numbering(game);
            Wave wave = new Wave(new OpenPositions(numbering, scratch), Wave.Listener.NONE);
            wave.start(Side.GUARDS);
            int rank = wave.firstFullPlacement();
            while (rank < 0 && wave.advance()) {
                progress.reached(wave.share());
                rank = wave.firstFullPlacement();
            }
            return rank < 0 ? null : new Openings.Opening(numbering.guardCells(rank), wave.plies());
        } finally {
            scratch.takeBack();
        }
    }
}
