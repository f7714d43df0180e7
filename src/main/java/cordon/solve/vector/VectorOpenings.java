package cordon.solve.vector;

import cordon.game.Side;
import cordon.solve.Openings;
import cordon.solve.Progress;
import cordon.solve.index.Numbering;
import org.jspecify.annotations.Nullable;

/** Does the work of {@link Openings} in vectors: it runs only the guards' wave, and stops at the first placement that it fills. */
final class VectorOpenings {
    private VectorOpenings() {}

    /** The table must not be halved. */
    static Openings.@Nullable Opening best(Layout layout, Workbench bench, Progress progress) {
        Sweep sweep = new Sweep(layout, Layers.flat(layout.game), bench);
        sweep.link(1, sweep.numbers);
        sweep.choose(0, Side.GUARDS, layout.game.runner().allowed().toArray());
        sweep.seed(1, sweep.numbers);
        boolean woken = false;
        for (int round = 0; sweep.gather(1, sweep.numbers, round, !woken); round++) {
            int rank = sweep.firstFull();
            if (rank >= 0) {
                return new Openings.Opening(new Numbering(layout.game).guardCells(rank), Math.max(0, 2 * round - 1));
            }
            woken = sweep.settle(0, null);
            progress.reached(round / (round + 5.0));
        }
        return null;
    }
}
