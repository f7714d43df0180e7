package cordon.format;

import cordon.text.Message;
import cordon.token.Outcomes;
import cordon.token.Retrograde;
import cordon.token.TokenGame;
import cordon.token.TokenGame.Payoff;

/** The judges' input and output for the token games: a header, then an edge on each line. */
public final class TokenText {
    private static final String SEPARATORS = ",;|\"'()[]{}";
    private static final int JUDGE_EDGES = 200_000;
    private static final int JUDGE_WEIGHT = 1_000_000_000;

    private final Cursor cursor;
    private final Notes notes;
    private final boolean weighted;

    /** The numbers of the header or edge just read, and the lines on which it starts and ends. */
    private final int[] numbers;

    private int line;
    private int lastLine;

    private TokenText(String text, Payoff payoff, Notes notes) {
        this.cursor = new Cursor(text, notes);
        this.notes = notes;
        weighted = payoff == Payoff.TOTAL;
        numbers = new int[weighted ? 3 : 2];
    }

    static TokenGame read(String text, Payoff payoff, Notes notes) {
        return new TokenText(text, payoff, notes).readGame(payoff);
    }

    public static String write(TokenGame game) {
        boolean weighted = game.payoff() == Payoff.TOTAL;
        StringBuilder text = new StringBuilder(game.vertices() + " " + game.edgeCount());
        text.append(weighted ? " " + (game.start() + 1) : "").append('\n');
        for (int edge = 0; edge < game.edgeCount(); edge++) {
            text.append(game.from(edge) + 1).append(' ').append(game.to(edge) + 1);
            text.append(weighted ? " " + game.weight(edge) : "").append('\n');
        }
        return text.toString();
    }

    /** Solves a game, and gives the judge's lines. */
    public static String answer(TokenGame game) {
        Retrograde solved = Retrograde.solve(game);
        if (game.payoff() == Payoff.TOTAL) {
            long total = solved.value(TokenGame.position(game.start(), 0));
            return total == Retrograde.NONE ? "INFINITY\n" : total + "\n";
        }
        StringBuilder lines = new StringBuilder();
        for (int player = 0; player < 2; player++) {
            for (int vertex = 0; vertex < game.vertices(); vertex++) {
                lines.append(Outcomes.letter(solved.value(TokenGame.position(vertex, player))));
            }
            lines.append('\n');
        }
        return lines.toString();
    }

    private TokenGame readGame(Payoff payoff) {
        Message header = Message.of(weighted ? "format.token.header.total" : "format.token.header.outcome");
        int first = cursor.line();
        cursor.skipTitles();
        if (cursor.ended()) {
            throw Words.refusalAt(first, header);
        }
        cursor.skipLabel();
        readNumbers(header);
        int headerLine = line;
        int vertices = numbers[0];
        int count = numbers[1];
        if (vertices < 1 || vertices > TokenGame.MAX_VERTICES) {
            throw Words.refusalAt(line, Message.of("format.graph.size", vertices, TokenGame.MAX_VERTICES));
        }
        if (count > TokenGame.MAX_EDGES) {
            throw Words.refusalAt(line, Message.of("format.token.edges", count, TokenGame.MAX_EDGES));
        }
        if (count > JUDGE_EDGES || vertices > (weighted ? JUDGE_EDGES : JUDGE_EDGES / 2)) {
            notes.add("format.note.beyond", line);
        }
        int start = weighted ? vertex(numbers[2], vertices) : 0;
        int[] edges = new int[3 * count];
        Message edge = Message.of(weighted ? "format.token.edge.total" : "format.token.edge.outcome");
        for (int i = 0; i < count; i++) {
            if (cursor.ended()) {
                throw Words.refusalAt(headerLine, Message.of("format.token.fewer", count, i));
            }
            readNumbers(edge);
            edges[3 * i] = vertex(numbers[0], vertices);
            edges[3 * i + 1] = vertex(numbers[1], vertices);
            edges[3 * i + 2] = weighted ? weight() : 1;
        }
        if (Characters.digit(cursor.peek())) {
            throw cursor.refusal("format.token.more", count);
        }
        cursor.finish();
        return new TokenGame(payoff, vertices, edges, start);
    }

    private void readNumbers(Message shape) {
        cursor.skip(SEPARATORS);
        line = cursor.line();
        boolean shares = line == lastLine;
        for (int i = 0; i < numbers.length; i++) {
            if (cursor.ended()) {
                throw Words.refusalAt(line, shape);
            }
            if (i == 1 && cursor.peek() == '-' && cursor.touching(1) == '>') {
                cursor.skip("->");
            }
            lastLine = cursor.line();
            numbers[i] = cursor.takeNumber();
            cursor.skip(SEPARATORS);
        }
        // Numbers that span lines and share one of them have been borrowed from a neighbour.
        if (lastLine != line && (shares || cursor.onLine(lastLine))) {
            throw Words.refusalAt(line, shape);
        }
    }

    private int vertex(int number, int vertices) {
        if (number < 1 || number > vertices) {
            throw Words.refusalAt(line, Message.of("format.graph.vertex", number, 1, vertices));
        }
        return number - 1;
    }

    private int weight() {
        if (numbers[2] > TokenGame.MAX_WEIGHT) {
            throw Words.refusalAt(line, Message.of("format.token.weight", TokenGame.MAX_WEIGHT));
        }
        if (numbers[2] > JUDGE_WEIGHT || numbers[0] == numbers[1]) {
            notes.add("format.note.beyond", line);
        }
        return numbers[2];
    }
}
