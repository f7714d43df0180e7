package cordon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cordon.text.Message;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The standard streams, and the user's language. Results go to {@link #out}, and all else to standard error. */
@SuppressWarnings("SystemConsoleNull") // Java 17 has no other way to ask, and a wrong guess only shows progress.
final class Terminal {
    private static final long PROGRESS_NANOS = 200_000_000;

    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Messages messages;
    /** Whether a person is looking at standard error. */
    private final boolean watched;

    private long progressAt = System.nanoTime() - PROGRESS_NANOS;
    private int progressWidth;

    Terminal(InputStream in, PrintWriter out, PrintWriter err, Messages messages, boolean watched) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.messages = messages;
        this.watched = watched;
    }

    static Terminal system() {
        Console console = System.console();
        Charset charset = console == null ? UTF_8 : console.charset();
        boolean chinese = Locale.getDefault().getLanguage().equals("zh");
        return new Terminal(
                System.in,
                new PrintWriter(new FileOutputStream(FileDescriptor.out), false, charset),
                new PrintWriter(new FileOutputStream(FileDescriptor.err), true, charset),
                new Messages(chinese ? Messages.Language.ZH : Messages.Language.EN),
                errorsGoToTerminal());
    }

    /** Java can tell only whether both input and output are a terminal. Linux can tell it of standard error itself. */
    private static boolean errorsGoToTerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }

    InputStream in() {
        return in;
    }

    /** For results. It throws nothing when its pipe is closed; {@link PrintWriter#checkError} then says to stop. */
    PrintWriter out() {
        clearProgress();
        return out;
    }

    PrintWriter err() {
        clearProgress();
        return err;
    }

    Messages messages() {
        return messages;
    }

    String say(Message message) {
        return messages.bundle().say(message);
    }

    /** Writes a line on standard error. */
    void remark(Message message) {
        err().println(say(message));
    }

    /** Shows how the work stands in place of the last such line: only at a terminal, and a few times a second. */
    void progress(Message message) {
        if (watched && System.nanoTime() - progressAt > PROGRESS_NANOS) {
            String line = say(message);
            out().flush();
            err.print(line);
            err.flush();
            // A Chinese character takes two columns.
            progressWidth = line.chars()
                    .map(c -> Character.isIdeographic(c) || c > 0xFF00 ? 2 : 1)
                    .sum();
            progressAt = System.nanoTime();
        }
    }

    private void clearProgress() {
        if (progressWidth > 0) {
            err.print("\r" + " ".repeat(progressWidth) + "\r");
            err.flush();
            progressWidth = 0;
        }
    }

    void finish() {
        out().flush();
        err.flush();
    }
}
