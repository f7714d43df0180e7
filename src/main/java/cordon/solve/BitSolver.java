package cordon.solve;

import cordon.game.Ending;
import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;

/**
 * Word-parallel retrograde analysis. A table is a {@link Wave} for each side. A verdict is a {@link Cone} where the
 * game suits it, and otherwise the same two waves, stopped early.
 */
final class BitSolver implements Solver {
    private final Scratch scratch = new Scratch();

    @Override
    public Table solve(Game game, Progress progress) {
        try {
            return table(new Field(new Numbering(game), scratch), progress);
        } finally {
            scratch.takeBack();
        }
    }

    private static Table table(Field field, Progress progress) {
        BitTable table = new BitTable(field.numbering);
        Wave wave = new Wave(field, table);
        for (Side winner : Side.values()) {
            countGoals(winner, field, wave.spareSheet(), table);
            wave.start(winner);
            while (wave.advance()) {
                progress.reached(table.share());
            }
        }
        for (Side turn : Side.values()) {
            for (int word = 0; word < field.words; word++) {
                field.batch.takeAll(field.open[turn.ordinal()][word], field.placements);
                table.settled(Value.UNDECIDED, turn, word, field.batch);
            }
        }
        return table;
    }

    /** A wave starts from these games, and so never reports them. */
    private static void countGoals(Side winner, Field field, long[] sheet, BitTable table) {
        if (field.game.role(winner).goal().count() == 0) {
            return;
        }
        for (int word = 0; word < field.words; word++) {
            field.arrivals.wonByGoal(winner, word, sheet);
            field.batch.takeAll(sheet, field.placements);
            for (Side turn : Side.values()) {
                table.settled(Value.win(winner, 0), turn, word, field.batch);
            }
        }
    }

    @Override
    public long bytesForTable(Game game) {
        Estimate estimate = Field.estimate(game, 1);
        Distances.reserve(estimate, game);
        return estimate.bytes();
    }

    @Override
    public Value verdict(Game game, Position position, Progress progress) {
        Ending ending = game.ending(position);
        if (ending != null) {
            return ending.value();
        }
        try {
            Reach runner = new Reach(game, position, Side.RUNNER);
            Reach guards = new Reach(game, position, Side.GUARDS);
            Spots spots = new Spots(game, Side.GUARDS, guards.cells());
            if (Cone.suits(game, runner, guards, spots)) {
                return new Cone(game, position, runner, spots, scratch).verdict(progress);
            }
            Field field = new Field(new Numbering(game, runner.cells(), spots), scratch);
            if (runner.alternates() && guards.alternates()) {
                field.closeOtherHalf(position, runner, guards);
            }
            return race(field, position, progress);
        } finally {
            scratch.takeBack();
        }
    }

    /** Advances both sides' waves in step, until one reaches the position or both run out. */
    private static Value race(Field field, Position start, Progress progress) {
        int rank = field.numbering.rank(start);
        int bit = field.numbering.runner.ofCell[start.runner()];
        Wave[] waves = new Wave[2];
        for (Side side : Side.values()) {
            waves[side.ordinal()] = new Wave(field, Wave.Listener.NONE);
            waves[side.ordinal()].start(side);
        }
        for (boolean growing = true; growing; progress.reached((waves[0].share() + waves[1].share()) / 2)) {
            growing = false;
            for (Side side : Side.values()) {
                growing |= waves[side.ordinal()].advance();
                if (!field.isOpen(start.turn(), rank, bit)) {
                    return Value.win(side, waves[side.ordinal()].plies());
                }
            }
        }
        return Value.UNDECIDED;
    }

    @Override
    public long bytesForVerdict(Game game) {
        return Field.estimate(game, 2).bytes();
    }
}
