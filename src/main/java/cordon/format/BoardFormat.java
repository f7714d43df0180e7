package cordon.format;

import cordon.contest.compare.BoardCase;
import cordon.format.board.DiagramSigns;
import cordon.format.output.Spelling;
import cordon.game.Board;
import cordon.game.Preset;
import cordon.game.Value;
import cordon.problem.BoardProblem;
import cordon.problem.easychase.EasyChase;
import cordon.problem.p9169.PawnAndGuards;
import cordon.problem.p9169.PawnFile;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A contest problem whose cases are boards, with its judge's input and output.
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public enum BoardFormat {
    P9169,
    EASY_CHASE;

    /** The most boards in one of the P9169 judge's files. */
    public static final int JUDGE_BOARDS = PawnFile.JUDGE_BOARDS;

    /** The most rows, and the most columns, of a board at the P9169 judge. */
    public static final int JUDGE_SIDE = PawnFile.JUDGE_SIDE;

    /** The format that a text is most likely meant to be, even if it has mistakes. */
    public static BoardFormat recognise(String text) {
        return DiagramSigns.hasRow(text) ? P9169 : EASY_CHASE;
    }

    public String id() {
        return problem().id();
    }

    public Preset preset() {
        return this == P9169 ? Preset.PAWN : Preset.CHASE;
    }

    /** Reads finished boards, or throws a {@link cordon.text.Refusal} with the line, the board and the cause. */
    public Reading read(String text) {
        return problem().readBoards(text);
    }

    /** The judge's input for finished boards. Easy Chase's five numbers hold only a square with no walls. */
    public String write(List<Board> boards) {
        return this == P9169 ? writeTest(PawnFile.ANY_TEST, boards) : problem().write(BoardCase.all(boards, 0));
    }

    /** The input of the P9169 test with this number. */
    public static String writeTest(int test, List<Board> boards) {
        return PawnFile.write(test, boards);
    }

    /** The judge's line for a board of this value, without a line ending. */
    public String answer(Value value) {
        return spelling().write(value);
    }

    /** The judge's output for boards of these values. */
    public String output(List<Value> values) {
        return values.stream().map(value -> answer(value) + "\n").collect(Collectors.joining());
    }

    Spelling spelling() {
        return problem().spelling();
    }

    private BoardProblem problem() {
        return this == P9169 ? PawnAndGuards.PROBLEM : EasyChase.PROBLEM;
    }
}
