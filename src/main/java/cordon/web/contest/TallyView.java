package cordon.web.contest;

import cordon.app.contest.CopAnswers;
import cordon.app.contest.Listing;
import cordon.app.contest.Workbench;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.dom.Rows;

/** How many graphs of a file need each number of cops. A click lists just those, and another lists all again. */
final class TallyView {
    private final Workbench bench;
    private final El list = El.id("contest-tally");
    private final Rows rows;

    TallyView(Workbench bench) {
        this.bench = bench;
        rows = new Rows(
                list,
                (row, index) -> row.find("button").onClick(() -> {
                    Listing listing = bench.listing();
                    if (listing != null) {
                        listing.narrow(listing.cops() == index + 1 ? 0 : index + 1);
                    }
                }));
    }

    void render() {
        Listing listing = bench.listing();
        list.shown(listing != null && listing.answers() instanceof CopAnswers);
        if (listing != null && listing.answers() instanceof CopAnswers answers) {
            rows.show(CopAnswers.TOO_MANY, (row, index) -> {
                int cops = index + 1;
                row.shown(answers.tally(cops) > 0).find("button").pressed(listing.cops() == cops);
                row.find("strong").text(Message.of("contest.tally.count", answers.tally(cops)));
                row.find("small")
                        .text(Message.of(
                                cops == CopAnswers.TOO_MANY ? "contest.tally.more" : "contest.tally.cops", cops));
            });
        }
    }
}
