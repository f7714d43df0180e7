package cordon.solve.bits.move;

import cordon.solve.index.Estimate;
import cordon.solve.index.Placements;
import cordon.solve.index.Scratch;
import cordon.solve.index.Spots;
import java.util.Arrays;

/**
 * The move of all guards at once, taken one guard at a time so that no joint move is ever listed.
 *
 * <p>Fix the spots that j of the guards start from. Stage j then holds, for each placement in which the others end up,
 * the OR of the targets over all moves of those j. Fixing one more start gives the next stage, and the last stage is
 * one word of the answer. Starts are fixed depth first, so only one array for each stage is alive.
 */
public final class JointGuardMoves implements SideMoves {
    private final int[][] moves;
    private final int spots;

    /** For each stage after the first, its words. */
    private final long[][] stages;

    private final int[] sizes;

    /** For each stage after the first, the earlier stage's {@link Placements#joined}. */
    private final int[][] joined;

    private final long[] answers;
    private int answered;

    public JointGuardMoves(Placements placements, Spots guards, Scratch scratch) {
        moves = guards.targets;
        spots = moves.length;
        answers = scratch.longs(placements.count());
        stages = new long[placements.guards()][];
        sizes = new int[stages.length];
        joined = new int[stages.length][];
        for (int stage = 0; stage < stages.length; stage++) {
            joined[stage] = placements.joined(scratch);
            placements = placements.fewer();
            sizes[stage] = placements.count();
            stages[stage] = scratch.longs(sizes[stage]);
        }
    }

    public static void reserve(Estimate estimate, int spots, int guards) {
        estimate.array(Placements.count(spots, guards, true), 8);
        for (int left = 0; left < guards; left++) {
            double size = Placements.count(spots, left, true);
            estimate.array(size, 8).array(size * spots, 4).arrays(left, spots + 1, 4);
        }
    }

    @Override
    public void gather(long[][] targets, int word, WordList list) {
        answered = 0;
        descend(targets[word], 0, spots - 1);
        for (int i = 0; i < list.size; i++) {
            list.bits[i] = answers[list.ranks[i]];
        }
    }

    /** Fixes the starts from the highest down, each in rising order, which is the order of the ranks. */
    private void descend(long[] earlier, int stage, int highest) {
        if (stage == stages.length - 1) {
            answerLast(earlier, highest);
            return;
        }
        for (int start = 0; start <= highest; start++) {
            Arrays.fill(stages[stage], 0, sizes[stage], 0);
            for (int to : moves[start]) {
                merge(earlier, joined[stage], to * sizes[stage], stages[stage], sizes[stage]);
            }
            descend(stages[stage], stage + 1, start);
        }
    }

    private static void merge(long[] earlier, int[] joined, int offset, long[] stage, int size) {
        for (int rank = 0; rank < size; rank++) {
            stage[rank] |= earlier[joined[offset + rank]];
        }
    }

    /** With one guard left, a placement's rank is that guard's spot. */
    private void answerLast(long[] earlier, int highest) {
        for (int start = 0; start <= highest; start++) {
            long found = 0;
            for (int to : moves[start]) {
                found |= earlier[to];
            }
            answers[answered++] = found;
        }
    }

    @Override
    public void wake(int word, WordList list, WordsToVisit[] toVisit) {
        toVisit[word].markAll();
    }

    @Override
    public boolean hasDeadEnd() {
        return false;
    }
}
