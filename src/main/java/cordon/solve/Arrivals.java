package cordon.solve;

import cordon.game.Contact;
import cordon.game.Game;
import cordon.game.Side;

/**
 * Writes sheets of the positions that a goal or contact has ended.
 *
 * <p>A move that is illegal for its contact is here a move that loses at once. That changes no value, since a winner
 * never takes it and a loser has a longer one, unless the side has no other move.
 */
final class Arrivals {
    private final Numbering numbering;
    private final Game game;
    private final int placements;

    /** Working space: a sheet, and a word for each of the guards' spots. */
    private final long[] contact;

    private final long[] ofSpot;

    /** All ones if the guards have a goal. */
    private final long guardsHaveGoal;

    Arrivals(Numbering numbering, long[] spareSheet) {
        this.numbering = numbering;
        game = numbering.game;
        placements = numbering.placements.count();
        contact = spareSheet;
        ofSpot = new long[numbering.guards.count()];
        guardsHaveGoal = allIf(game.guards().goal().count() > 0);
    }

    static long allIf(boolean condition) {
        return condition ? -1 : 0;
    }

    /** The positions where the game goes on, or where the side to move is stuck. */
    void live(int word, long[] sheet) {
        unite(word, -1, -1, sheet);
        complement(sheet, numbering.runner.used[word] & ~numbering.runner.goal[word]);
    }

    /** The positions that a side may move into. */
    void legal(Side mover, int word, long[] sheet) {
        unite(word, allIf(game.role(mover).contact() == Contact.ILLEGAL), 0, sheet);
        complement(sheet, -1);
    }

    /** The positions that are good for the side that moved into them, if all that counts is whether the winner wins. */
    void goodFor(Side mover, Side winner, int word, long[] sheet) {
        Contact rule = game.role(mover).contact();
        long contactWins = allIf((rule == Contact.WINS) == (mover == winner));
        won(winner, word, allIf(rule == Contact.ILLEGAL), contactWins, allIf(mover != winner), sheet);
    }

    /** The positions without contact that a side has won by its goal. */
    void wonByGoal(Side winner, int word, long[] sheet) {
        won(winner, word, -1, 0, 0, sheet);
    }

    private void won(Side winner, int word, long contactFirst, long contactWins, long flip, long[] sheet) {
        long[] contact = this.contact;
        unite(word, -1, 0, contact);
        long hasGoal = guardsHaveGoal;
        if (hasGoal != 0) {
            unite(word, 0, -1, sheet);
        }
        long runnerHome = numbering.runner.goal[word];
        long byRunner = allIf(winner == Side.RUNNER) & runnerHome;
        long byGuards = allIf(winner == Side.GUARDS) & ~runnerHome & numbering.runner.used[word];
        for (int rank = 0, end = placements; rank < end; rank++) {
            long guardHome = sheet[rank] & hasGoal;
            long byContact = contact[rank] & (contactFirst | ~(runnerHome | guardHome));
            sheet[rank] = (((byRunner | (byGuards & guardHome)) & ~byContact) | (byContact & contactWins)) ^ flip;
        }
    }

    /**
     * For each placement, the bits of {@code guarded} that a guard stands on, and {@code home} if one is at its goal.
     */
    private void unite(int word, long guarded, long home, long[] sheet) {
        for (int spot = 0; spot < ofSpot.length; spot++) {
            int cell = numbering.guards.cell[spot];
            ofSpot[spot] = (numbering.runner.mask(word, cell) & guarded)
                    | (game.guards().goal().has(cell) ? home : 0);
        }
        numbering.placements.union(ofSpot, sheet);
    }

    private void complement(long[] sheet, long within) {
        for (int rank = 0, end = placements; rank < end; rank++) {
            sheet[rank] = ~sheet[rank] & within;
        }
    }
}
