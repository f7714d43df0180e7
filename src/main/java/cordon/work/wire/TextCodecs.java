package cordon.work.wire;

import cordon.text.Message;
import cordon.text.Refusal;
import java.util.List;

/** Codecs for messages, which a worker raises and only the page can word. */
public final class TextCodecs {
    /** The types that a message's argument may have. */
    private enum Kind {
        TEXT,
        INT,
        LONG,
        MESSAGE
    }

    private static final Codec<Kind> KIND = Codecs.choice(Kind.values());
    private static final Codec<Object> ARGUMENT = new Codec<>(TextCodecs::writeArgument, TextCodecs::readArgument);

    public static final Codec<Message> MESSAGE = Records.of(
            Message::new, Codecs.TEXT.of(Message::key), ARGUMENT.list().of(Message::arguments));

    public static final Codec<List<Message>> MESSAGES = MESSAGE.list();

    public static final Codec<Refusal> REFUSAL =
            Records.of(Refusal::new, MESSAGE.of(Refusal::reason), Codecs.INT.of(Refusal::line));

    private TextCodecs() {}

    private static void writeArgument(Object argument, Out out) {
        if (argument instanceof Message message) {
            out.put(KIND, Kind.MESSAGE).put(MESSAGE, message);
        } else if (argument instanceof Integer number) {
            out.put(KIND, Kind.INT).put(Codecs.INT, number);
        } else if (argument instanceof Long number) {
            out.put(KIND, Kind.LONG).put(Codecs.LONG, number);
        } else {
            out.put(KIND, Kind.TEXT).put(Codecs.TEXT, (String) argument);
        }
    }

    private static Object readArgument(In in) {
        return switch (in.get(KIND)) {
            case TEXT -> in.get(Codecs.TEXT);
            case INT -> in.get(Codecs.INT);
            case LONG -> in.get(Codecs.LONG);
            case MESSAGE -> in.get(MESSAGE);
        };
    }
}
