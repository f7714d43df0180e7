package cordon.analysis;

import cordon.game.Cells;
import cordon.game.Contact;
import cordon.game.Game;
import cordon.game.GuardTurn;
import cordon.game.Role;
import cordon.game.Rules;
import cordon.solve.Openings;
import cordon.solve.Openings.Opening;
import cordon.solve.Progress;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest cops that always catch a robber on a graph. No cop leaves its component, so each component is solved
 * alone: the cops add up, and the robber picks the component that holds out longest. One finder serves many graphs
 * faster than a new one for each.
 */
public final class CopNumber {
    public static final int MOST_COPS = Rules.MOST_GUARDS;

    /**
     * A best start for the fewest cops.
     *
     * @param placement their vertices, in rising order
     * @param rounds the capture time: how often they move against the best robber
     */
    public record Capture(List<Integer> placement, int rounds) {
        public int cops() {
            return placement.size();
        }
    }

    private final Openings openings = new Openings();
    private final long memoryLimit;

    /** The limit is in bytes. */
    public CopNumber(long memoryLimit) {
        this.memoryLimit = memoryLimit;
    }

    /**
     * Solves a graph, given as each vertex's distinct neighbours, with every edge listed from both ends.
     *
     * @param progress starts again from 0 with each further cop
     * @return null if {@link #MOST_COPS} are too few
     * @throws Refusal if the answer needs a game that is past the memory limit
     */
    public @Nullable Capture of(int[][] neighbours, Progress progress) {
        int[] local = new int[neighbours.length];
        List<int[]> components = components(neighbours, local);
        List<Integer> placement = new ArrayList<>();
        int rounds = 0;
        for (int i = 0; i < components.size(); i++) {
            int[] vertices = components.get(i);
            int spare = MOST_COPS - placement.size() - (components.size() - 1 - i);
            Opening opening = fewest(moves(neighbours, vertices, local), spare, progress);
            if (opening == null) {
                return null;
            }
            for (int cop : opening.guards()) {
                placement.add(vertices[cop]);
            }
            rounds = Math.max(rounds, (opening.plies() + 1) / 2);
        }
        Collections.sort(placement);
        return new Capture(placement, rounds);
    }

    /** The most memory that any graph of so many vertices takes under this finder's limit, in bytes. */
    public long bytes(int vertices) {
        return Math.min(memoryLimit, bytes(vertices, MOST_COPS));
    }

    private static long bytes(int vertices, int cops) {
        int[][] complete = new int[vertices][];
        Arrays.fill(complete, new int[vertices]);
        return Openings.bytes(game(complete, cops));
    }

    private @Nullable Opening fewest(int[][] moves, int most, Progress progress) {
        for (int cops = 1; cops <= most; cops++) {
            Game game = game(moves, cops);
            if (Openings.bytes(game) > memoryLimit) {
                throw tooLarge(moves.length, cops);
            }
            Opening opening = openings.best(game, progress);
            if (opening != null) {
                return opening;
            }
        }
        return null;
    }

    private Refusal tooLarge(int vertices, int cops) {
        int fits = vertices - 1;
        while (fits > 0 && bytes(fits, cops) > memoryLimit) {
            fits--;
        }
        return new Refusal(Message.of("solve.copsOverMemory", cops, vertices, memoryLimit >> 20, fits));
    }

    private static Game game(int[][] moves, int cops) {
        Cells all = Cells.where(moves.length, vertex -> true);
        Role robber = new Role(all, moves, Cells.NONE, Contact.ILLEGAL);
        Role cop = new Role(all, moves, Cells.NONE, Contact.WINS);
        return new Game(moves.length, robber, cop, cops, GuardTurn.ALL_AT_ONCE, true);
    }

    /** Each component's vertices in breadth-first order. Writes each vertex's place in its component. */
    private static List<int[]> components(int[][] neighbours, int[] local) {
        List<int[]> components = new ArrayList<>();
        int[] queue = new int[neighbours.length];
        Arrays.fill(local, -1);
        for (int root = 0; root < neighbours.length; root++) {
            if (local[root] < 0) {
                int count = 1;
                queue[0] = root;
                local[root] = 0;
                for (int head = 0; head < count; head++) {
                    for (int next : neighbours[queue[head]]) {
                        if (local[next] < 0) {
                            local[next] = count;
                            queue[count++] = next;
                        }
                    }
                }
                components.add(Arrays.copyOf(queue, count));
            }
        }
        return components;
    }

    /** The moves within one component, staying put included. */
    private static int[][] moves(int[][] neighbours, int[] vertices, int[] local) {
        int[][] moves = new int[vertices.length][];
        for (int from = 0; from < moves.length; from++) {
            int[] targets = new int[neighbours[vertices[from]].length + 1];
            int count = 0;
            for (int next : neighbours[vertices[from]]) {
                if (local[next] != from) {
                    targets[count++] = local[next];
                }
            }
            targets[count++] = from;
            moves[from] = count == targets.length ? targets : Arrays.copyOf(targets, count);
        }
        return moves;
    }
}
