package cordon.web.contest;

import cordon.app.contest.ContestSession;
import cordon.app.contest.Listing;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import java.util.List;

/** How many answers are in each class of the problem's tally. A click lists just those, and another lists all again. */
final class TallyView {
    private final ContestSession session;
    private final El list = El.id("contest-tally");
    private final Rows rows;

    TallyView(ContestSession session) {
        this.session = session;
        rows = new Rows(
                list,
                (row, index) -> row.find("button").onClick(() -> {
                    Listing listing = session.listing();
                    if (listing != null) {
                        listing.narrow(listing.tallyClass() == index ? Listing.ANY_CLASS : index);
                    }
                }));
    }

    void render() {
        Listing listing = session.listing();
        List<Message> labels = listing == null ? List.of() : listing.tallyLabels();
        list.shown(!labels.isEmpty());
        if (listing != null) {
            rows.show(labels.size(), (row, index) -> {
                row.shown(listing.tally(index) > 0).find("button").pressed(listing.tallyClass() == index);
                row.find("strong").text(Message.of("contest.tally.count", listing.tally(index)));
                row.find("small").text(labels.get(index));
            });
        }
    }
}
