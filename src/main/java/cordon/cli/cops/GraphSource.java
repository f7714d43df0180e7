package cordon.cli.cops;

import static java.nio.charset.StandardCharsets.UTF_8;

import cordon.format.TextFile;
import cordon.format.graph.CodeStream;
import cordon.format.graph.code.CodedGraph;
import cordon.problem.Input;
import cordon.problem.cops.CopsAndRobber;
import cordon.text.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Reads graphs as they arrive if they are codes. Any other form is read whole, as the page reads it. */
public record GraphSource(InputStream in, Consumer<List<CodedGraph>> take, BooleanSupplier wanted) {
    /** Holds the longest code that Cordon takes, unless that is sparse6 of a dense graph. */
    private static final int PIECE = 1 << 18;

    /** Gives the rest of the input as one text. */
    @FunctionalInterface
    public interface WholeText {
        String read() throws IOException;
    }

    /** Hands over the graphs for as long as they are wanted, and returns the reader's remarks. The stream must support marks. */
    public List<Message> read(WholeText whole) throws IOException {
        in.mark(Integer.MAX_VALUE);
        String piece = nextLines();
        if (!piece.isEmpty() && !CodeStream.opens(piece)) {
            in.reset();
            Input<CodedGraph> input = CopsAndRobber.PROBLEM.read(whole.read());
            take.accept(input.cases());
            return input.notes();
        }
        in.mark(0);
        CodeStream codes = new CodeStream();
        for (; !piece.isEmpty(); piece = wanted.getAsBoolean() ? nextLines() : "") {
            codes.read(piece, take);
        }
        return codes.notes();
    }

    /** Waits for at least one line, and gives all that have arrived, up to about a piece. It is empty at the end. */
    private String nextLines() throws IOException {
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        lines.write(in.readNBytes(Math.max(0, Math.min(PIECE, in.available()) - 1)));
        for (int next = in.read(); next >= 0; next = next == '\n' ? -1 : in.read()) {
            TextFile.checkSize(lines.size());
            lines.write(next);
        }
        return lines.toString(UTF_8);
    }
}
