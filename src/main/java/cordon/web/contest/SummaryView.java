package cordon.web.contest;

import cordon.app.contest.Answers;
import cordon.app.contest.BoardAnswers;
import cordon.app.contest.CopAnswers;
import cordon.app.contest.Example;
import cordon.app.contest.Listing;
import cordon.app.contest.Workbench;
import cordon.contest.Report;
import cordon.format.Problem;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.Notices;
import cordon.web.dom.Browser;
import cordon.web.dom.El;
import cordon.work.Memory;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;

/** The head of the results: how the work stands, what it came to, and the answers to take away. */
final class SummaryView {
    private final Workbench bench;
    private final Notices notices;
    private final MessageList faults = new MessageList("contest-faults");

    SummaryView(Workbench bench, Notices notices) {
        this.bench = bench;
        this.notices = notices;
        fleeting("contest-example", () -> bench.load(Example.PAIR));
        fleeting("contest-cancel", bench::cancel);
        fleeting("contest-resume", bench::resume);
        El.id("contest-copy").onClick(() -> withAnswers(answers -> copy(answers.text())));
        El.id("contest-save")
                .onClick(() -> withAnswers(answers ->
                        save(answers.problem() == Problem.P9169 ? "zu.ans" : "answers.txt", answers.text())));
        El.id("contest-copy-input").onClick(() -> copy(bench.papers().current().input()));
        El.id("contest-save-input")
                .onClick(() -> save("zu.in", bench.papers().current().input()));
    }

    /** Wires a button that its own command hides, so that the focus stays among the results. */
    private static void fleeting(String id, Runnable command) {
        El.id(id).onClick(() -> {
            command.run();
            El.id("contest-results").focus();
        });
    }

    private void withAnswers(Consumer<Answers> use) {
        Listing listing = bench.listing();
        if (listing != null && listing.answers().complete()) {
            use.accept(listing.answers());
        }
    }

    private void copy(String text) {
        Browser.copy(text, copied -> notices.remark(Message.of(copied ? "copy.done" : "contest.copy.refused")));
    }

    private static void save(String name, String text) {
        // As plain text, some browsers would add .txt to the name.
        Browser.download(name, "application/octet-stream", JSString.valueOf(text));
    }

    void render() {
        Listing listing = bench.listing();
        Answers answers = listing == null ? null : listing.answers();
        Report report = listing == null ? null : listing.report();
        Refusal failure = bench.failure();
        boolean idle = listing == null && !bench.busy() && !bench.paused();
        El.id("contest-welcome").shown(idle);
        El.id("contest-summary").shown(!idle).flag("data-warning", report != null && !report.flawless());
        El.id("contest-headline").text(headline(answers, report));
        El.id("contest-detail").textOrHide(detail(answers, report));
        El.id("contest-failure").textOrHide(failure == null ? null : failure.reason());
        El.id("contest-working").shown(bench.busy());
        El.id("contest-resume").shown(bench.paused());
        El.id("contest-answers").shown(answers != null && answers.complete() && !answers.isSuite());
        El.id("contest-shrunk")
                .shown(answers != null
                        && report == null
                        && bench.papers().current().shrunk());
        if (answers != null && answers.answered() > 0 && !answers.complete()) {
            El.id("contest-progress").progress(answers.answered() / (double) answers.count());
        } else {
            El.id("contest-progress").attribute("value", null);
        }
        faults.show(report == null ? List.of() : report.faults());
    }

    private Message headline(@Nullable Answers answers, @Nullable Report report) {
        if (answers == null) {
            return Message.of(bench.busy() ? "contest.head.reading" : "contest.head.stopped");
        }
        if (!answers.complete()) {
            return Message.of(bench.busy() ? "contest.head.solving" : "contest.head.stopped", cases(answers));
        }
        if (report == null) {
            boolean many = answers instanceof BoardAnswers || answers instanceof CopAnswers;
            return Message.of(many ? "contest.head.answered" : "contest.head.solved", cases(answers));
        }
        int wrong = report.whole().wrong().size();
        if (wrong > 0) {
            return Message.of("contest.head.wrong", wrong, answers.count());
        }
        return Message.of(report.flawless() ? "contest.head.right" : "contest.head.rejected", answers.count());
    }

    private static Message cases(Answers answers) {
        return Message.of(answers instanceof CopAnswers ? "contest.graphs" : "contest.boards", answers.count());
    }

    private @Nullable Message detail(@Nullable Answers answers, @Nullable Report report) {
        if (answers == null || report != null) {
            return null;
        }
        if (answers.complete()) {
            String next = answers instanceof BoardAnswers
                    ? "contest.detail.next"
                    : answers instanceof CopAnswers ? "contest.detail.cops" : "contest.detail.compare";
            return Message.of(bench.busy() || bench.paused() ? "contest.detail.comparing" : next);
        }
        if (bench.paused() && bench.bytesToAskFor() > 0) {
            return Message.of("contest.detail.memory", Memory.size(bench.bytesToAskFor()));
        }
        return Message.of("contest.detail.progress", answers.answered(), answers.count());
    }
}
