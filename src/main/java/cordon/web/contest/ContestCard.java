package cordon.web.contest;

import cordon.app.contest.ContestWork;
import cordon.format.link.Values;
import cordon.text.Message;
import cordon.web.paint.Palette;
import cordon.web.workspace.Card;
import java.util.List;

/** What a saved input looks like in the list: its size, and its first lines as a picture. */
final class ContestCard {
    private static final int LINES = 7;
    private static final int LOOKED_AT = 400;

    private ContestCard() {}

    static Card of(ContestWork work) {
        String text = work.input().isEmpty() ? work.output() : work.input();
        List<String> lines = Values.split(text.substring(0, Math.min(text.length(), LOOKED_AT)), '\n');
        Message title = Message.of(
                work.shrunk()
                        ? "contest.saved.shrunk"
                        : work.output().isEmpty() ? "contest.input" : "contest.saved.both");
        return new Card(
                title,
                Message.of(
                        "contest.saved.size",
                        work.input().length() + work.output().length()),
                pen -> {
                    pen.context().setFont("12px " + Palette.get("mono"));
                    pen.context().setTextAlign("left");
                    for (int i = 0; i < Math.min(LINES, lines.size()); i++) {
                        pen.text(lines.get(i), 4, 10 + 15 * i, Integer.MAX_VALUE, "muted");
                    }
                });
    }
}
