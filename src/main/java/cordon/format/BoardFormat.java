package cordon.format;

import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Preset;
import cordon.game.Side;
import cordon.game.Value;
import java.util.List;

/** A contest problem whose cases are boards, with its judge's input and output. */
public enum BoardFormat {
    P9169("p9169"),
    EASY_CHASE("easychase");

    /** The most boards in one of the P9169 judge's files. */
    public static final int JUDGE_BOARDS = 10;

    /** The most rows, and the most columns, of a board at the P9169 judge. */
    public static final int JUDGE_SIDE = 10;

    /** The number of a P9169 test that promises nothing about its boards. */
    private static final int ANY_TEST = 20;

    /** A diagram shows itself within this many lines, however long its title is. */
    private static final int TELLING_LINES = 200;

    private final String id;

    BoardFormat(String id) {
        this.id = id;
    }

    /** The format that a text is most likely meant to be, even if it has mistakes. */
    public static BoardFormat recognise(String text) {
        Words words = new Words(text, new Notes());
        for (int i = 0; i < TELLING_LINES && !words.ended(); i++) {
            String line = words.takeLine();
            if (Marks.looksLikeRow(line)) {
                return P9169;
            }
        }
        return EASY_CHASE;
    }

    public String id() {
        return id;
    }

    public Preset preset() {
        return this == P9169 ? Preset.PAWN : Preset.CHASE;
    }

    /** Reads finished boards, or throws a {@link cordon.text.Refusal} with the line, the board and the cause. */
    public Reading read(String text) {
        Notes notes = new Notes();
        if (this == EASY_CHASE) {
            return new Reading(ChaseReader.read(text, notes), 0, notes.list());
        }
        Reading reading = DiagramReader.read(text, notes, (diagram, headed) -> diagram.board(preset(), true));
        noteBounds(reading.boards(), notes);
        return new Reading(reading.boards(), reading.test(), notes.list());
    }

    private static void noteBounds(List<Board> boards, Notes notes) {
        if (boards.size() > JUDGE_BOARDS) {
            notes.add("format.note.boards", boards.size(), JUDGE_BOARDS);
        }
        for (int i = 0; i < boards.size(); i++) {
            Grid grid = (Grid) boards.get(i).arena();
            if (Math.max(grid.rows(), grid.columns()) > JUDGE_SIDE) {
                notes.add("format.note.size", i + 1, grid.rows(), grid.columns(), JUDGE_SIDE);
            }
            if (grid.row(boards.get(i).runner()) == 0) {
                notes.add("format.note.home", i + 1);
            }
        }
    }

    /** The judge's input for finished boards. Easy Chase's five numbers hold only a square with no walls. */
    public String write(List<Board> boards) {
        if (this == P9169) {
            return writeTest(ANY_TEST, boards);
        }
        StringBuilder text = new StringBuilder();
        for (Board board : boards) {
            Grid grid = (Grid) board.arena();
            text.append(grid.rows());
            for (int cell : List.of(board.runner(), board.guards().get(0))) {
                text.append(' ').append(grid.row(cell) + 1).append(' ').append(grid.column(cell) + 1);
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** The input of the P9169 test with this number. */
    public static String writeTest(int test, List<Board> boards) {
        StringBuilder text = new StringBuilder(test + " " + boards.size() + "\n");
        for (Board board : boards) {
            Grid grid = (Grid) board.arena();
            text.append(grid.rows() + " " + grid.columns() + "\n").append(Marks.rows(board));
        }
        return text.toString();
    }

    /** The judge's line for a board of this value, without a line ending. */
    public String answer(Value value) {
        Side winner = value.winner();
        if (winner == null) {
            return this == P9169 ? "Tie" : "DRAW";
        }
        return winner(winner) + " " + value.plies();
    }

    /** The judge's output for boards of these values. */
    public String output(List<Value> values) {
        StringBuilder lines = new StringBuilder();
        for (Value value : values) {
            lines.append(answer(value)).append('\n');
        }
        return lines.toString();
    }

    /** What the judge calls a side. */
    String winner(Side side) {
        if (this == P9169) {
            return side == Side.RUNNER ? "Black" : "Red";
        }
        return side == Side.RUNNER ? "WHITE" : "BLACK";
    }
}
