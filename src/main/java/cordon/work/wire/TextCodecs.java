package cordon.work.wire;

import cordon.text.Message;
import cordon.text.Refusal;

/** Codecs for messages, which a worker raises and only the page can word. */
public final class TextCodecs {
    private static final Codec<Object> ARGUMENT = new Codec<>(TextCodecs::writeArgument, TextCodecs::readArgument);

    public static final Codec<Message> MESSAGE = new Codec<>(
            (message, out) -> out.text(message.key()).list(ARGUMENT, message.arguments()),
            in -> new Message(in.text(), in.list(ARGUMENT)));

    public static final Codec<Refusal> REFUSAL = new Codec<>(
            (refusal, out) -> out.put(MESSAGE, refusal.reason()).number(refusal.line()),
            in -> new Refusal(in.get(MESSAGE), in.number()));

    private TextCodecs() {}

    private static void writeArgument(Object argument, Out out) {
        if (argument instanceof Message message) {
            out.flag(true).put(MESSAGE, message);
        } else {
            out.flag(false).text(argument.toString());
        }
    }

    private static Object readArgument(In in) {
        return in.flag() ? in.get(MESSAGE) : in.text();
    }
}
