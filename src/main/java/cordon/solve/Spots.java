package cordon.solve;

import cordon.game.Role;
import java.util.Arrays;

/** The cells that one side may stand on, numbered without gaps, and its moves between them in both directions. */
final class Spots {
    /** The cell of each spot. */
    final int[] cell;

    /** The spot of each cell, or −1. */
    final int[] ofCell;

    /** For each spot, the spots that a piece there moves to. */
    final int[][] targets;

    /** For each spot, the spots that a piece comes from. */
    final int[][] sources;

    /** Numbers the cells in the order given. With {@code mayStay}, every spot is among its own targets. */
    Spots(int cells, int[] order, Role role, boolean mayStay) {
        cell = order;
        ofCell = new int[cells];
        Arrays.fill(ofCell, -1);
        for (int spot = 0; spot < order.length; spot++) {
            ofCell[order[spot]] = spot;
        }
        targets = new int[order.length][];
        int[] arrivals = new int[order.length];
        for (int spot = 0; spot < order.length; spot++) {
            targets[spot] = targets(role.targets(order[spot]), spot, mayStay);
            for (int to : targets[spot]) {
                arrivals[to]++;
            }
        }
        sources = new int[order.length][];
        for (int spot = 0; spot < order.length; spot++) {
            sources[spot] = new int[arrivals[spot]];
        }
        for (int spot = 0; spot < order.length; spot++) {
            for (int to : targets[spot]) {
                sources[to][--arrivals[to]] = spot;
            }
        }
    }

    private int[] targets(int[] cells, int from, boolean mayStay) {
        boolean addStay = mayStay;
        for (int to : cells) {
            addStay &= ofCell[to] != from;
        }
        int[] spots = new int[cells.length + (addStay ? 1 : 0)];
        for (int i = 0; i < spots.length; i++) {
            spots[i] = i < cells.length ? ofCell[cells[i]] : from;
        }
        return spots;
    }

    int count() {
        return cell.length;
    }

    /** Whether every move can be taken back. */
    boolean reversible() {
        int[] lastSourceOf = new int[cell.length];
        for (int spot = 0; spot < cell.length; spot++) {
            for (int from : sources[spot]) {
                lastSourceOf[from] = spot + 1;
            }
            for (int to : targets[spot]) {
                if (lastSourceOf[to] != spot + 1) {
                    return false;
                }
            }
        }
        return true;
    }

    static void reserve(Memory memory, int cells, Role role) {
        int moves = 0;
        for (int cell = 0; cell < cells; cell++) {
            moves += role.targets(cell).length + 1;
        }
        memory.arrays(2, moves, 4).arrays(2 * cells, 0, 4).arrays(12, cells + 1, 4);
    }
}
