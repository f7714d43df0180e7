package cordon.web.contest;

import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import java.util.List;

/** A list of sentences, hidden while it has none. */
final class MessageList {
    private final El list;
    private final Rows rows;

    MessageList(String id) {
        list = El.id(id);
        rows = new Rows(list, (row, index) -> {});
    }

    void show(List<Message> messages) {
        list.shown(!messages.isEmpty());
        rows.show(messages.size(), (row, index) -> row.text(messages.get(index)));
    }
}
