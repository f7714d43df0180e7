package cordon.cli;

import cordon.format.TextFile;
import cordon.text.Message;
import cordon.text.Refusal;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** A subcommand's last argument: the file that it reads, or standard input if that is left out or is a hyphen. */
final class InputFile {
    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.file")
    Path file = Path.of("-");

    InputStream open(Terminal terminal) throws IOException {
        if (file.toString().equals("-")) {
            return terminal.in();
        }
        if (!Files.isReadable(file) || Files.isDirectory(file)) {
            throw new Refusal(Message.of("cli.file.unreadable", file.toString()));
        }
        // Unlike the stream of a channel, this one can say how much a named pipe has ready.
        return new FileInputStream(file.toFile());
    }

    /** The whole text, decoded as the page decodes a file. */
    String text(Terminal terminal) throws IOException {
        try (InputStream in = open(terminal)) {
            return text(in);
        }
    }

    static String text(InputStream in) throws IOException {
        return TextFile.decode(in.readNBytes((TextFile.MAX_MEGABYTES << 20) + 1), InputFile::decode);
    }

    private static @Nullable String decode(byte[] bytes, String encoding) {
        try {
            return Charset.forName(encoding)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException otherEncoding) {
            return null;
        }
    }
}
