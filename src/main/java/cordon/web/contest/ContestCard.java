package cordon.web.contest;

import cordon.app.contest.ContestWork;
import cordon.text.Message;
import cordon.web.workspace.Card;

/** What a saved input looks like in the list: its size, and its first lines as a picture. */
final class ContestCard {

    private ContestCard() {}

    static Card of(ContestWork work) {
        String text = work.input().isEmpty() ? work.output() : work.input();

        Message title = Message.of(
                work.shrunk()
                        ? "contest.saved.shrunk"
                        : work.output().isEmpty() ? "contest.input" : "contest.saved.both");
        return new Card(
                title,
                Message.of(
                        "saved.characters",
                        work.input().length() + work.output().length()),
                Card.firstLines(text));
    }
}
