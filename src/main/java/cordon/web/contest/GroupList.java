package cordon.web.contest;

import cordon.app.contest.BoardAnswers;
import cordon.app.contest.Listing;
import cordon.app.contest.Workbench;
import cordon.contest.Group;
import cordon.contest.Mistake;
import cordon.contest.Outcome;
import cordon.contest.Report;
import cordon.format.TestRun;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import cordon.web.dom.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The results of a suite: a row for all its tests, then one for each group. A click narrows the tab to that row. */
final class GroupList {
    private final Workbench bench;
    private final El list = El.id("contest-groups");
    private final Rows rows;
    private final List<Rows> tests = new ArrayList<>();

    GroupList(Workbench bench) {
        this.bench = bench;
        rows = new Rows(list, (row, index) -> {
            tests.add(new Rows(row.find(".tests"), (test, place) -> {}));
            row.find("button").onClick(() -> {
                Listing listing = bench.listing();
                if (listing != null) {
                    listing.choose(groupIn(index));
                }
            });
        });
    }

    private static @Nullable Group groupIn(int row) {
        return row == 0 ? null : Group.values()[row - 1];
    }

    void render() {
        Listing listing = bench.listing();
        Report report = listing == null ? null : listing.report();
        list.shown(report != null && !report.groups().isEmpty());
        if (listing != null
                && report != null
                && !report.groups().isEmpty()
                && listing.answers() instanceof BoardAnswers suite) {
            rows.show(Group.values().length + 1, (row, index) -> fill(row, index, listing, report, suite.runs()));
        }
    }

    private void fill(El row, int index, Listing listing, Report report, List<TestRun> runs) {
        Group group = groupIn(index);

        List<Integer> members = new ArrayList<>();
        int passed = 0;
        for (int i = 0; i < runs.size(); i++) {
            if (group == null || Group.of(runs.get(i).input().test()) == group) {
                members.add(i);
                passed += report.outcomes().get(i) == Outcome.PASSED ? 1 : 0;
            }
        }
        List<Mistake> mistakes = report.finding(group).mistakes();
        row.shown(!members.isEmpty()).find("button").pressed(listing.group() == group);
        row.find("strong").text(group == null ? Message.of("contest.group.all") : group.title());
        row.find("small").textOrHide(mistakes.isEmpty() ? null : mistakes.get(0).title());
        row.find(".score").text(Message.of("contest.group.passed", passed, members.size()));
        tests.get(index).show(group == null ? 0 : members.size(), (chip, place) -> {
            Outcome outcome = report.outcomes().get(members.get(place));
            chip.flag("data-warning", outcome != Outcome.PASSED)
                    .attribute("title", runs.get(members.get(place)).name() + ": " + Wording.say(outcome.title()))
                    .text(outcome.code());
        });
    }
}
