package cordon.format.board;

import cordon.format.scan.Characters;
import cordon.format.scan.Marks;
import cordon.format.scan.Notes;
import cordon.format.scan.WordScanner;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Grid;
import cordon.game.Preset;
import cordon.game.Side;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.List;

/** The rows of one board as they are read, before its pieces are counted against a game's rules. */
public final class Diagram {
    private final WordScanner words;
    private final int number;
    private final int columns;
    private final StringBuilder marks = new StringBuilder();

    /** For each row, its line in the text. */
    private final List<Integer> lines = new ArrayList<>();

    /** Starts the board with this number in its file, from 1. The scanner is for quoting its rows. */
    Diagram(WordScanner words, int number, int columns) {
        this.words = words;
        this.number = number;
        this.columns = columns;
    }

    int rows() {
        return lines.size();
    }

    int columns() {
        return columns;
    }

    /**
     * Adds a row, or refuses it.
     *
     * @param sized whether the board's size was given; only then can a 0 be nothing but a guard
     */
    void add(String row, int line, boolean sized, Notes notes) {
        for (int i = 0; i < row.length(); i++) {
            char c = row.charAt(i);
            if (c == '0' && sized) {
                notes.add("format.note.zero", line);
                c = Marks.GUARD;
            } else if (c == 'x' || c == 'o') {
                notes.add("format.note.case", line);
                c = c == 'x' ? Marks.RUNNER : Marks.GUARD;
            } else if (!Marks.isMark(c)) {
                String key = c == '0' ? "format.row.zero" : "format.row.mark";
                throw refusal(line, key, Characters.excerpt(String.valueOf(c)), words.quoted(row, line));
            }
            marks.append(c);
        }
        if (row.length() != columns) {
            throw refusal(line, sized ? "format.row.length" : "format.row.uneven", row.length(), columns);
        }
        lines.add(line);
    }

    Refusal refusal(int line, String key, Object... arguments) {
        return WordScanner.refusalAt(line, number, Message.of(key, arguments));
    }

    /** The cells of one side's pieces. */
    public List<Integer> pieces(Side side) {
        List<Integer> cells = new ArrayList<>();
        char mark = mark(side);
        for (int cell = 0; cell < marks.length(); cell++) {
            if (marks.charAt(cell) == mark) {
                cells.add(cell);
            }
        }
        return cells;
    }

    /** The board in a game. Too many pieces are always refused, and too few if it must be finished. */
    public Board board(Preset preset, boolean finished) {
        List<Integer> runners = counted(preset, Side.RUNNER, 1, finished);
        List<Integer> guards = counted(preset, Side.GUARDS, preset.rules().guardCount(), finished);
        Grid grid = new Grid(rows(), columns, Cells.where(marks.length(), cell -> marks.charAt(cell) == Marks.WALL));
        return Board.of(preset, grid, runners.isEmpty() ? Board.ABSENT : runners.get(0), guards);
    }

    private List<Integer> counted(Preset preset, Side side, int due, boolean finished) {
        List<Integer> cells = pieces(side);
        if (cells.size() > due || (finished && cells.size() < due)) {
            int line = lines.get(cells.size() > due ? cells.get(due) / columns : 0);
            throw refusal(line, "format.pieces", preset.piece(side), String.valueOf(mark(side)), cells.size(), due);
        }
        return cells;
    }

    private static char mark(Side side) {
        return side == Side.RUNNER ? Marks.RUNNER : Marks.GUARD;
    }

    /** The board's rows, each ending in a line feed. */
    public static String write(Board board) {
        Grid grid = (Grid) board.arena();
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < grid.size(); cell++) {
            if (board.occupied(cell)) {
                text.append(cell == board.runner() ? Marks.RUNNER : Marks.GUARD);
            } else {
                text.append(grid.isWall(cell) ? Marks.WALL : Marks.EMPTY);
            }
            if (grid.column(cell) == grid.columns() - 1) {
                text.append('\n');
            }
        }
        return text.toString();
    }
}
