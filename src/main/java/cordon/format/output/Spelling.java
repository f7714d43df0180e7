package cordon.format.output;

import cordon.game.Side;
import cordon.game.Value;

/** How a judge writes a board's value: the winner's name and the plies, or one word for an undecided game. */
public record Spelling(String runner, String guards, String undecided) {
    /** The judge's line for a value, without a line ending. */
    public String write(Value value) {
        Side winner = value.winner();
        return winner == null ? undecided : name(winner) + " " + value.plies();
    }

    /** Undoes {@link #write}. */
    public Value read(String line) {
        return AnswerLine.values(this, line).get(0);
    }

    String name(Side side) {
        return side == Side.RUNNER ? runner : guards;
    }
}
