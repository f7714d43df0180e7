package cordon.analysis.cops;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A part of a graph that no edge joins to the rest, in either direction. */
final class Component {
    /** In breadth-first order, so that near vertices share a word of the solver. */
    final int[] vertices;

    /** By place among the vertices, the places that one moves to, staying put included. */
    final int[][] moves;

    private Component(int[] vertices, int[][] targets, int[] places) {
        this.vertices = vertices;
        moves = new int[vertices.length][];
        for (int from = 0; from < moves.length; from++) {
            int[] own = new int[targets[vertices[from]].length + 1];
            int count = 0;
            for (int next : targets[vertices[from]]) {
                if (places[next] != from) {
                    own[count++] = places[next];
                }
            }
            own[count++] = from;
            moves[from] = Arrays.copyOf(own, count);
        }
    }

    /** The components of a graph, given as each vertex's distinct targets. */
    static List<Component> split(int[][] targets) {
        boolean[][] joined = new boolean[targets.length][targets.length];
        for (int from = 0; from < targets.length; from++) {
            for (int to : targets[from]) {
                joined[from][to] = true;
                joined[to][from] = true;
            }
        }
        List<Component> components = new ArrayList<>();
        int[] places = new int[targets.length];
        Arrays.fill(places, -1);
        for (int root = 0; root < targets.length; root++) {
            if (places[root] < 0) {
                components.add(new Component(explore(root, joined, places), targets, places));
            }
        }
        return components;
    }

    /** Lists the vertices of a root's component, and writes the place of each in that list. */
    private static int[] explore(int root, boolean[][] joined, int[] places) {
        int[] queue = new int[places.length];
        int count = 1;
        queue[0] = root;
        places[root] = 0;
        for (int head = 0; head < count; head++) {
            for (int next = 0; next < places.length; next++) {
                if (joined[queue[head]][next] && places[next] < 0) {
                    places[next] = count;
                    queue[count++] = next;
                }
            }
        }
        return Arrays.copyOf(queue, count);
    }
}
