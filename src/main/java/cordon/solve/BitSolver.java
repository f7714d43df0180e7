package cordon.solve;

import cordon.game.Game;
import java.util.BitSet;

/** Retrograde analysis a ply at a time, with the positions settled by the last ply held as a set of bits. */
final class BitSolver implements Solver {
    @Override
    public Table solve(Game game, Progress progress) {
        Positions positions = new Positions(game);
        int[] scores = new int[positions.count()];
        int[] open = new int[scores.length];
        int[] list = positions.newList();
        BitSet front = new BitSet(scores.length);
        for (int position = 0; position < scores.length; position++) {
            open[position] = positions.successors(position, list);
            scores[position] = open[position] == 0 ? ScoreTable.ofEnding(positions, position) : 0;
            front.set(position, scores[position] != 0);
        }
        for (double done = 0; !front.isEmpty(); progress.reached(done / scores.length)) {
            BitSet next = new BitSet(scores.length);
            for (int position = front.nextSetBit(0); position >= 0; position = front.nextSetBit(position + 1)) {
                int score = ScoreTable.ofMoveTo(scores[position]);
                for (int i = positions.predecessors(position, list) - 1; i >= 0; i--) {
                    if (open[list[i]] > 0 && (score > 0 || --open[list[i]] == 0)) {
                        open[list[i]] = 0;
                        scores[list[i]] = score;
                        next.set(list[i]);
                    }
                }
                done++;
            }
            front = next;
        }
        return new ScoreTable(positions, scores);
    }

    @Override
    public long bytesForTable(Game game) {
        double count = Positions.count(game);
        return Positions.memory(game)
                .arrays(2, count, 4)
                .arrays(2, count / 8, 1)
                .bytes();
    }
}
