package cordon.solve.bits;

import cordon.game.Contact;
import cordon.game.Game;
import cordon.game.Side;
import cordon.solve.index.Numbering;

/**
 * Writes sheets of the positions that a goal or contact has ended.
 *
 * <p>A move that is illegal for its contact is here a move that loses at once. That changes no value, since a winner
 * never takes it and a loser has a longer one, unless the side has no other move.
 */
final class EndedSheets {
    private final Numbering numbering;
    private final Game game;
    private final int placements;

    /** Working space: a sheet, and a word for each of the guards' spots. */
    private final long[] guarded;

    private final long[] ofSpot;

    private final boolean guardsHaveGoal;

    EndedSheets(Numbering numbering, long[] spareSheet) {
        this.numbering = numbering;
        game = numbering.game;
        placements = numbering.placements.count();
        guarded = spareSheet;
        ofSpot = new long[numbering.guards.count()];
        guardsHaveGoal = game.guards().goal().count() > 0;
    }

    /** The positions where the game goes on, or where the side to move is stuck. They are the same for either mover. */
    void live(int word, long[] sheet) {
        write(EndCases.after(game, Side.RUNNER, null), word, sheet);
    }

    /** The positions that a side may move into. */
    void legal(Side mover, int word, long[] sheet) {
        write(illegal(mover).complement(), word, sheet);
    }

    /** The positions that are good for the side that moved into them, if all that counts is whether the winner wins. */
    void goodFor(Side mover, Side winner, int word, long[] sheet) {
        EndCases won = EndCases.after(game, mover, winner);
        write((mover == winner ? won : won.complement()).without(illegal(mover)), word, sheet);
    }

    /** The positions without contact that a side has won by its goal. */
    void wonByGoal(Side winner, int word, long[] sheet) {
        write(EndCases.after(game, winner, winner).without(EndCases.CONTACT), word, sheet);
    }

    private EndCases illegal(Side mover) {
        return game.role(mover).contact() == Contact.ILLEGAL ? EndCases.CONTACT : EndCases.NONE;
    }

    private void write(EndCases cases, int word, long[] sheet) {
        for (int spot = 0; spot < ofSpot.length; spot++) {
            ofSpot[spot] = numbering.runner.mask(word, numbering.guards.cell[spot]);
        }
        numbering.placements.union(ofSpot, guarded);
        if (guardsHaveGoal) {
            for (int spot = 0; spot < ofSpot.length; spot++) {
                ofSpot[spot] = EndCases.allIf(game.guards().goal().has(numbering.guards.cell[spot]));
            }
            numbering.placements.union(ofSpot, sheet);
        }
        EndCases.InWord set = cases.inWord(numbering.runner, word);
        long[] guarded = this.guarded;
        long homeKnown = EndCases.allIf(guardsHaveGoal);
        for (int rank = 0, end = placements; rank < end; rank++) {
            sheet[rank] = set.cells(guarded[rank], sheet[rank] & homeKnown);
        }
    }
}
