package cordon.solve.bits;

import cordon.game.Contact;
import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.Progress;
import cordon.solve.bits.move.MoveLookup;
import cordon.solve.index.Placements;
import cordon.solve.index.RunnerBits;
import cordon.solve.index.Scratch;
import cordon.solve.index.Spots;

/**
 * The kernel for one verdict, where the cells have colours and the runner's cells of each colour fit one word. It
 * looks only as far from the start as the game lasts.
 *
 * <pre>
 *   placements by guard moves from the start   layer 0 | layer 1 | layer 2 | layer 3 | layer 4 | not yet found
 *   guard moves looked ahead, horizon 2              2 |       1 |       0 |
 *   the same words after the next sweep              4 |       3 |       2 |       1 |       0 |
 * </pre>
 *
 * A placement has one word for each side's turn, since its layer fixes the runner's colour. After a sweep to horizon h,
 * layer d holds the positions won within h − d guard moves. A move leads only to the layers on either side, so sweeping
 * inwards and in place finds both of them one move behind, and gains two moves for the price of one. A second run on
 * the odd horizons tells which of the last two it was. Words mean what they do in {@link Wave}.
 */
final class Cone {
    private final Game game;
    private final Position start;
    private final Layers layers;

    /** By colour: the runner's cells, and its moves to them. The runner starts on colour 0. */
    private final RunnerBits[] cells;

    private final MoveLookup[] movesTo = new MoveLookup[2];

    /** Where the game goes on, and where the runner has won. Anywhere else the guards have won. */
    private record Turn(EndCases.InWord live, EndCases.InWord wonByRunner) {}

    /** By side to move and the runner's colour. */
    private final Turn[][] turns = new Turn[2][2];

    /** By colour and guard's spot, the runner's bit on the same cell. */
    private final long[][] contact;

    /** By guard's spot, all ones at a goal. */
    private final long[] home;

    /** By the placement's number. */
    private final long[] openGuards;

    private final long[] openRunner;

    /** By winner and the placement's number: the turns of each side that are good for the other. */
    private final long[][] guardsTurns;

    private final long[][] runnerTurns;

    /** Whether this kernel applies: beyond the colours, it needs plain captures and few guard moves, all reversible. */
    static boolean suits(Game game, Reach runner, Reach guardsReach, Spots guards) {
        return runner.alternates()
                && guardsReach.alternates()
                && game.runner().contact() == Contact.WINS
                && game.guards().contact() == Contact.WINS
                && Math.max(runner.cells(false).length, runner.cells(true).length) <= Long.SIZE
                && Spots.most(guards.targets) * game.guardCount() <= Layers.ROW
                && guards.reversible();
    }

    Cone(Game game, Position start, Reach runner, Spots guards, Scratch scratch) {
        this.game = game;
        this.start = start;
        Placements placements = Placements.of(game, guards);
        layers = new Layers(placements, guards.targets, guards.of(start.guards()), scratch);
        cells = new RunnerBits[] {new RunnerBits(game, runner.cells(false)), new RunnerBits(game, runner.cells(true))};
        contact = new long[2][guards.count()];
        home = new long[guards.count()];
        long[] sources = scratch.longs(64);
        for (int colour = 0; colour < 2; colour++) {
            long landings = cells[1 - colour].sources(0, cells[colour], 0, sources);
            movesTo[colour] = new MoveLookup(sources, landings, placements.count(), scratch);
            for (Side turn : Side.values()) {
                turns[turn.ordinal()][colour] = new Turn(
                        EndCases.after(game, turn.other(), null).inWord(cells[colour], 0),
                        EndCases.after(game, turn.other(), Side.RUNNER).inWord(cells[colour], 0));
            }
            for (int spot = 0; spot < home.length; spot++) {
                contact[colour][spot] = cells[colour].mask(0, guards.cell[spot]);
                home[spot] = EndCases.allIf(game.guards().goal().has(guards.cell[spot]));
            }
        }
        openGuards = scratch.longs(placements.count() + 1);
        openRunner = scratch.longs(placements.count() + 1);
        guardsTurns = scratch.longs(2, placements.count() + 1);
        runnerTurns = scratch.longs(2, placements.count() + 1);
        runnerTurns[0][0] = 0;
        runnerTurns[1][0] = 0;
    }

    /** The value of the start, where the game must not be over. */
    Value verdict(Progress progress) {
        boolean[] growing = {true, true};
        for (int horizon = 0; growing[0] || growing[1]; horizon += 2) {
            // Nobody knows how long the game will be, so this only shows that the work goes on.
            progress.reached(horizon / (horizon + 20.0));
            widen(horizon, true, true);
            for (Side side : Side.values()) {
                if (growing[side.ordinal()]) {
                    growing[side.ordinal()] = sweep(side, horizon) || !layers.complete(horizon);
                    if (startIsWon(side)) {
                        boolean sooner = horizon > 0 && winsWithin(side, horizon - 1);
                        return Value.win(side, plies(side, sooner ? horizon - 1 : horizon));
                    }
                }
            }
        }
        return Value.UNDECIDED;
    }

    private boolean winsWithin(Side side, int oddHorizon) {
        for (int horizon = 1; horizon <= oddHorizon; horizon += 2) {
            widen(horizon, side == Side.RUNNER, side == Side.GUARDS);
            sweep(side, horizon);
        }
        return startIsWon(side);
    }

    private int plies(Side winner, int guardMoves) {
        return 2 * guardMoves + (start.turn() == Side.RUNNER ? 1 : 0) - (winner == Side.GUARDS ? 1 : 0);
    }

    private boolean startIsWon(Side side) {
        long good = (start.turn() == Side.RUNNER ? runnerTurns : guardsTurns)[side.ordinal()][1];
        return ((good & cells[0].mask(0, start.runner())) != 0) == (side != start.turn());
    }

    /** The runner's colour on the guards' turn. */
    private int colour(int layer) {
        return (layer + (start.turn() == Side.RUNNER ? 1 : 0)) & 1;
    }

    /** Starts the two layers that a horizon adds, with the games that end before a guard has moved. */
    private void widen(int horizon, boolean forRunner, boolean forGuards) {
        for (int layer = Math.max(0, horizon - 1); layer <= horizon; layer++) {
            seed(colour(layer), layers.start(layer), layers.end(layer), forRunner, forGuards);
        }
    }

    private void seed(int colour, int first, int end, boolean forRunner, boolean forGuards) {
        int[] spots = layers.spots;
        int guards = game.guardCount();
        long[] contactAfter = contact[colour];
        long[] contactBefore = contact[1 - colour];
        Turn guardsToMove = turns[Side.GUARDS.ordinal()][colour];
        Turn runnerToMove = turns[Side.RUNNER.ordinal()][1 - colour];
        long runnerStuck = cells[1 - colour].stuck[0];
        long stuckLoses = EndCases.allIf(game.stuckLoses());
        long[] guardsTurnsOfGuards = guardsTurns[Side.GUARDS.ordinal()];
        long[] runnerTurnsOfGuards = runnerTurns[Side.GUARDS.ordinal()];
        long[] guardsTurnsOfRunner = guardsTurns[Side.RUNNER.ordinal()];
        long[] runnerTurnsOfRunner = runnerTurns[Side.RUNNER.ordinal()];
        for (int number = first; number < end; number++) {
            long captured = 0;
            long caught = 0;
            long arrived = 0;
            for (int i = number * guards; i < (number + 1) * guards; i++) {
                captured |= contactAfter[spots[i]];
                caught |= contactBefore[spots[i]];
                arrived |= home[spots[i]];
            }
            long guardsStuck = layers.stuck(number) ? -1 : 0;
            long liveAfter = guardsToMove.live.cells(captured, arrived);
            long liveBefore = runnerToMove.live.cells(caught, arrived);
            long open = liveBefore & ~runnerStuck;
            long runnerWonAfter = guardsToMove.wonByRunner.cells(captured, arrived);
            long runnerWonBefore = runnerToMove.wonByRunner.cells(caught, arrived);
            if (forGuards) {
                guardsTurnsOfGuards[number] = liveAfter | runnerWonAfter;
                runnerTurnsOfGuards[number] = ~(liveBefore | runnerWonBefore) | (liveBefore & runnerStuck & stuckLoses);
            }
            if (forRunner) {
                long won = runnerWonAfter | (liveAfter & guardsStuck & stuckLoses);
                long winning = movesTo[colour].sources(won) & open;
                open ^= winning;
                guardsTurnsOfRunner[number] = won;
                runnerTurnsOfRunner[number] = ~(runnerWonBefore | winning);
            }
            openGuards[number] = liveAfter & ~guardsStuck;
            openRunner[number] = open;
        }
    }

    /** Returns whether anything changed. */
    private boolean sweep(Side winner, int horizon) {
        boolean changed = false;
        for (int layer = horizon - 1; layer >= 0; layer--) {
            changed |= sweep(winner, movesTo[colour(layer)], layers.start(layer), layers.end(layer));
        }
        return changed;
    }

    private boolean sweep(Side winner, MoveLookup runnerMoves, int first, int end) {
        int[] rows = layers.rows;
        long[] runner = runnerTurns[winner.ordinal()];
        long[] guards = guardsTurns[winner.ordinal()];
        long[] open = openGuards;
        long flip = EndCases.allIf(winner == Side.RUNNER);
        boolean changed = false;
        for (int number = first; number < end; number++) {
            int at = number * Layers.ROW;
            long found = runner[rows[at]]
                    | runner[rows[at + 1]]
                    | runner[rows[at + 2]]
                    | runner[rows[at + 3]]
                    | runner[rows[at + 4]]
                    | runner[rows[at + 5]]
                    | runner[rows[at + 6]]
                    | runner[rows[at + 7]];
            long fresh = (found ^ flip) & open[number];
            if (fresh != 0) {
                changed = true;
                open[number] ^= fresh;
                guards[number] ^= fresh;
                fresh = (runnerMoves.sources(guards[number]) ^ ~flip) & openRunner[number];
                openRunner[number] ^= fresh;
                runner[number] ^= fresh;
            }
        }
        return changed;
    }
}
