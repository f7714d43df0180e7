package cordon.cli;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;

/** One run of the command line within the test's own process. */
record Cli(int exit, String out, String err) {
    static Cli run(String... args) {
        return withInput(new byte[0], args);
    }

    static Cli withInput(byte[] input, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Main.run(terminal(input, new PrintWriter(out), err, false), args);
        return new Cli(exit, out.toString(), err.toString());
    }

    static Terminal terminal(byte[] input, PrintWriter out, StringWriter err, boolean watched) {
        Messages english = new Messages(Messages.Language.EN);
        return new Terminal(new ByteArrayInputStream(input), out, new PrintWriter(err), english, watched);
    }
}
