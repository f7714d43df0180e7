package cordon.work;

import cordon.analysis.CopNumber;
import cordon.format.Graph6;
import cordon.format.GraphInput;
import cordon.format.Problem;
import cordon.format.TokenText;
import cordon.game.Board;
import cordon.token.TokenGame;
import cordon.work.wire.Codec;
import cordon.work.wire.FormatCodecs;
import cordon.work.wire.GameCodecs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link GraphInput} as the page gets it. An input of one case comes with its answer.
 *
 * @param lines the judge's output, or for a file of graphs their codes, each line with its line feed
 * @param token only if it is small enough to draw
 *
 */
public record Sheet(
        String lines, @Nullable Board board, @Nullable TokenGame token) {
    static final Codec<Sheet> CODEC = new Codec<>(
            (sheet, out) -> out.text(sheet.lines)
                    .optional(GameCodecs.BOARD, sheet.board)
                    .optional(FormatCodecs.TOKEN, sheet.token),
            in -> new Sheet(in.text(), in.optional(GameCodecs.BOARD), in.optional(FormatCodecs.TOKEN)));

    static Sheet of(Problem problem, GraphInput input, Engine engine) {
        TokenGame token = input.token();
        Board board = input.board();
        if (token != null) {
            return new Sheet(TokenText.answer(token), null, token.drawable() ? token : null);
        }
        if (board != null) {
            String answer = GraphInput.catAnswer(
                    problem, new VerdictsJob(List.of(board)).run(engine).get(0));
            return new Sheet(answer, board, null);
        }
        StringBuilder lines = new StringBuilder();
        for (String code : input.codes()) {
            lines.append(code).append('\n');
        }
        return new Sheet(lines.toString(), null, null);
    }

    /** The most memory that one of the graphs may take. */
    static long bytes(List<String> codes) {
        int largest = 0;
        for (String code : codes) {
            largest = Math.max(largest, Graph6.vertices(code));
        }
        return largest == 0 ? 0 : new CopNumber(Memory.LIMIT).bytes(largest);
    }
}
