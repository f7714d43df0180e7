package cordon.solve;

import cordon.game.Ending;
import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;

/** Word-parallel retrograde analysis. Each side's wins are found on their own, by a {@link Wave}. */
final class BitSolver implements Solver {
    private final Scratch scratch = new Scratch();

    @Override
    public Table solve(Game game, Progress progress) {
        try {
            return table(new Field(Numbering.whole(game), scratch), progress);
        } finally {
            scratch.takeBack();
        }
    }

    private Table table(Field field, Progress progress) {
        BitTable table = new BitTable(field.numbering);
        Wave wave = new Wave(field, table);
        double positions = Positions.count(field.game);
        double done = 0;
        for (Side winner : Side.values()) {
            for (int word = 0;
                    word < field.words && field.game.role(winner).goal().count() > 0;
                    word++) {
                field.arrivals.wonByGoal(winner, word, wave.spareSheet());
                field.batch.takeAll(wave.spareSheet(), field.placements);
                for (Side turn : Side.values()) {
                    table.settled(Value.win(winner, 0), turn, word, field.batch);
                }
            }
            wave.start(winner);
            for (double settled = wave.advance(); settled > 0; settled = wave.advance()) {
                done += settled;
                progress.reached(done / positions);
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

    @Override
    public long bytesForTable(Game game) {
        Memory memory = Field.memory(game, 1);
        Distances.reserve(memory, game);
        return memory.bytes();
    }

    @Override
    public Value verdict(Game game, Position position, Progress progress) {
        Ending ending = game.ending(position);
        if (ending != null) {
            return ending.value();
        }
        try {
            return race(new Field(Numbering.from(game, position), scratch), position, progress);
        } finally {
            scratch.takeBack();
        }
    }

    /** Advances both sides' waves in step, until one reaches the position or both run out. */
    private static Value race(Field field, Position start, Progress progress) {
        field.closeOtherHalf(start);
        int rank = field.numbering.rank(start);
        int bit = field.numbering.runner.ofCell[start.runner()];
        Wave[] waves = new Wave[2];
        for (Side side : Side.values()) {
            waves[side.ordinal()] = new Wave(field, (value, turn, word, batch) -> {});
            waves[side.ordinal()].start(side);
        }
        double positions = Positions.count(field.game) / (field.numbering.colouring == null ? 1 : 2);
        for (double done = 0, before = -1; done > before; progress.reached(done / positions)) {
            before = done;
            for (Side side : Side.values()) {
                done += waves[side.ordinal()].advance();
                if (!field.isOpen(start.turn(), rank, bit)) {
                    return Value.win(side, waves[side.ordinal()].plies());
                }
            }
        }
        return Value.UNDECIDED;
    }

    @Override
    public long bytesForVerdict(Game game) {
        return Field.memory(game, 2).bytes();
    }
}
