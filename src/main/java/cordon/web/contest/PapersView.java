package cordon.web.contest;

import cordon.app.contest.Listing;
import cordon.app.contest.Papers;
import cordon.app.contest.Papers.Pair;
import cordon.app.contest.Workbench;
import cordon.contest.Report;
import cordon.format.Problem;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.Notices;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input and the program's output: their boxes, the ways to fill them, and what the readers had to say. */
final class PapersView {
    private final Workbench bench;
    private final TextBox input;
    private final TextBox output;
    private final El format = El.id("contest-format");
    private final Rows formats = new Rows(format, (row, index) -> {});
    private final MessageList inputNotes = new MessageList("contest-input-notes");
    private final MessageList outputNotes = new MessageList("contest-output-notes");

    PapersView(Workbench bench, Notices notices) {
        this.bench = bench;
        input = new TextBox("contest-input", bench::editInput);
        output = new TextBox("contest-output", bench::editOutput);
        format.onChange(this::chooseFormat);
        El.id("contest-clear").onClick(() -> bench.load(new Pair("", "", false)));
        El.id("contest-undo").onClick(bench::goBack);

        Files files = new Files(notices);
        files.onPick(El.id("contest-input-file"), bench::loadInput);
        files.onPick(El.id("contest-output-file"), bench::loadOutput);
        files.onPick(El.id("contest-results-file"), bench::loadInput);
        files.onDrop(El.id("contest-output-card"), (name, text) -> take(!name.endsWith(".in"), text));
        files.onDrop(El.id("contest-tab"), (name, text) -> take(name.endsWith(".out") || name.endsWith(".ans"), text));
    }

    private void take(boolean asOutput, String text) {
        if (asOutput) {
            bench.loadOutput(text);
        } else {
            bench.loadInput(text);
        }
    }

    private void chooseFormat(String id) {
        Problem chosen = null;
        for (Problem each : Problem.values()) {
            chosen = each.id().equals(id) ? each : chosen;
        }
        bench.setFormat(chosen);
    }

    void render() {
        Papers papers = bench.papers();
        Pair pair = papers.current();
        Refusal fault = bench.fault();
        Listing listing = bench.listing();
        Report report = listing == null ? null : listing.report();
        input.render(pair.input(), fault == null ? 0 : fault.line());
        output.render(pair.output(), 0);
        El.id("contest-input").attribute("aria-invalid", String.valueOf(fault != null));
        El.id("contest-fault").textOrHide(fault == null ? null : fault.reason());
        El.id("contest-unsaved").shown(papers.unsaved());
        El.id("contest-clear").enabled(!pair.input().isEmpty() || !pair.output().isEmpty());
        El.id("contest-undo").enabled(papers.canGoBack());
        El.id("contest-output-card").shown(listing == null || !listing.answers().isSuite());
        inputNotes.show(listing == null ? List.of() : listing.answers().notes());
        outputNotes.show(report == null ? List.of() : report.notes());
        renderFormats(
                listing == null || bench.format() != null
                        ? null
                        : listing.answers().problem());
    }

    private void renderFormats(@Nullable Problem recognised) {
        Problem[] all = Problem.values();
        formats.show(
                all.length,
                (row, index) -> row.attribute("value", all[index].id()).text(title(all[index])));
        format.find("option")
                .text(
                        recognised == null
                                ? Message.of("contest.format.auto")
                                : Message.of("contest.format.found", title(recognised)));
        Problem chosen = bench.format();
        format.value(chosen == null ? "" : chosen.id());
    }

    private static Message title(Problem format) {
        return Message.of("contest.format." + format.id());
    }
}
