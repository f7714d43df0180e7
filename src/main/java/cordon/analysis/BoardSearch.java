package cordon.analysis;

import cordon.game.Board;
import cordon.game.Game;
import cordon.game.Grid;
import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.Progress;
import cordon.solve.Solver;
import cordon.solve.Table;
import java.util.List;
import java.util.Random;

/**
 * Looks for hard boards on a grid by simulated annealing: change a few walls or move a piece, keep the change if the
 * board is no easier, and now and then keep it anyway. The same seed and start give the same boards.
 */
public final class BoardSearch {
    /** A loss of this share of the score is accepted about one time in three. */
    private static final double TEMPERATURE = 0.02;

    /** Where a stretch of the search ended, and the best board that it saw. */
    public record Stretch(Find current, Find best) {}

    private final Quest quest;
    private final Solver solver;
    private final long memory;
    private final Random random;

    /** Boards that would take more than so many bytes are passed over. */
    public BoardSearch(Quest quest, Solver solver, long memory, long seed) {
        this.quest = quest;
        this.solver = solver;
        this.memory = memory;
        this.random = new Random(seed);
    }

    /** Tries so many changes, starting from a finished board on a grid. */
    public Stretch run(Board start, int steps, Progress progress) {
        Find current = rate(start, progress);
        Find best = current;
        for (int step = 0; step < steps; step++) {
            Find next = rate(changed(current.board()), progress);
            if (accepts(merit(current), merit(next))) {
                current = next;
            }
            if (next.beats(best)) {
                best = next;
            }
        }
        return new Stretch(current, best);
    }

    private double merit(Find find) {
        if (find.score() == Find.WRONG_WINNER) {
            return 0;
        }
        return 1 + find.value().plies() + (quest.aim() == Quest.Aim.ONLY_MOVES ? 6.0 * find.score() : 0);
    }

    private boolean accepts(double before, double after) {
        return after >= before || random.nextDouble() < Math.exp((after - before) / (TEMPERATURE * before + 0.5));
    }

    private Find rate(Board board, Progress progress) {
        Game game = board.game();
        boolean byLength = quest.aim() == Quest.Aim.LONGEST_WIN;
        if ((byLength ? solver.bytesForVerdict(game) : solver.bytesForTable(game)) > memory) {
            return new Find(board, Value.UNDECIDED, Find.WRONG_WINNER);
        }
        Value value = solver.verdict(game, board.start(), progress);
        if (value.winner() != quest.winner()) {
            return new Find(board, value, Find.WRONG_WINNER);
        }

        return new Find(board, value, byLength ? value.plies() : onlyMoves(solver.solve(game, progress), board));
    }

    private int onlyMoves(Table table, Board board) {
        List<Appraisal> line = Line.of(table, board.start(), List.of()).appraisals();
        int count = 0;
        for (int ply = board.rules().starts() == quest.winner() ? 0 : 1; ply < line.size(); ply += 2) {
            count += line.get(ply).options().size() > 1 && line.get(ply).keepingResult() == 1 ? 1 : 0;
        }
        return count;
    }

    private Board changed(Board board) {
        Grid grid = (Grid) board.arena();
        int cell = random.nextInt(grid.size());
        if (random.nextInt(5) == 0) {
            return withPieceMoved(board, grid, cell);
        }
        // Changes side by side slide a wall or a gap along, which single changes can only do by way of a worse board.
        Board changed = board;
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            if (!board.occupied(cell) && !quest.locked().has(cell) && !grid.isLeftOut(cell)) {
                grid = grid.withWalls(grid.walls().with(cell, !grid.isWall(cell)));
                changed = board.withArena(grid);
            }
            cell = near(grid, cell);
        }
        return changed;
    }

    private Board withPieceMoved(Board board, Grid grid, int far) {
        int piece = random.nextInt(board.guards().size() + 1);
        Side side = piece == 0 ? Side.RUNNER : Side.GUARDS;
        int from = piece == 0 ? board.runner() : board.guards().get(piece - 1);
        int to = random.nextBoolean() ? far : near(grid, from);
        if (board.occupied(to) || quest.locked().has(from) || quest.locked().has(to)) {
            return board;
        }
        Board moved = board.withArena(grid.withWalls(grid.walls().with(to, false)))
                .at(board.start().withPiece(side, from, to));
        return moved.arena().allows(side, to) ? moved : board;
    }

    private int near(Grid grid, int cell) {
        return grid.neighbour(cell, random.nextInt(3) - 1, random.nextInt(3) - 1);
    }
}
