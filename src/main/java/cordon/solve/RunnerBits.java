package cordon.solve;

import cordon.game.Cells;
import cordon.game.Role;
import java.util.Arrays;

/**
 * Gives each of the runner's cells a bit. Cells of one colour come first, then those of the other, from a new word if
 * that takes no more words. Where every move changes the colour, a word then draws on few others.
 */
final class RunnerBits {
    final Role role;
    final int words;

    /** The cell of each bit, or −1. */
    final int[] cell;

    /** The bit of each cell, or −1. */
    final int[] ofCell;

    /** For each word, the bits that stand for a cell. They are its lowest. */
    final long[] used;

    /** For each word, the bits of the runner's goal. */
    final long[] goal;

    RunnerBits(int cells, int[] members, Role role, Cells dark) {
        this.role = role;
        words = words(members.length);
        cell = new int[words * 64];
        ofCell = new int[cells];
        used = new long[words];
        goal = new long[words];
        Arrays.fill(cell, -1);
        Arrays.fill(ofCell, -1);
        int light = 0;
        for (int member : members) {
            light += dark.has(member) ? 0 : 1;
        }
        int nextLight = 0;
        int nextDark = words(light) + words(members.length - light) == words ? words(light) * 64 : light;
        for (int member : members) {
            int bit = dark.has(member) ? nextDark++ : nextLight++;
            cell[bit] = member;
            ofCell[member] = bit;
            used[bit >> 6] |= 1L << bit;
            goal[bit >> 6] |= role.goal().has(member) ? 1L << bit : 0;
        }
    }

    static int words(int bits) {
        return (bits + 63) / 64;
    }

    /** The cell's bit if it is in this word, or else 0. */
    long mask(int word, int member) {
        return ofCell[member] >> 6 == word ? 1L << ofCell[member] : 0;
    }

    long mask(int word, Cells members) {
        long mask = 0;
        for (int bit = word * 64; bit < word * 64 + 64; bit++) {
            if (cell[bit] >= 0 && members.has(cell[bit])) {
                mask |= 1L << bit;
            }
        }
        return mask;
    }
}
