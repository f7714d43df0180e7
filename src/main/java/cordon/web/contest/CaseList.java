package cordon.web.contest;

import cordon.app.contest.Answers;
import cordon.app.contest.BoardAnswers;
import cordon.app.contest.CopAnswers;
import cordon.app.contest.Listing;
import cordon.app.contest.Listing.Filter;
import cordon.app.contest.Workbench;
import cordon.contest.Finding;
import cordon.contest.Report;
import cordon.format.Problem;
import cordon.game.Board;
import cordon.game.Study;
import cordon.text.Message;
import cordon.token.Sketch;
import cordon.token.TokenGame;
import cordon.web.dom.Choice;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import cordon.web.dom.Wording;
import cordon.web.paint.BoardPainter;
import cordon.web.paint.Ink;
import cordon.web.paint.Pen;
import cordon.web.paint.Scene;
import cordon.web.paint.Surface;
import cordon.web.paint.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A page of cases, each a thumbnail with its answer and the program's. */
final class CaseList {
    private static final int LONGEST_ANSWER = 200;

    private final Workbench bench;
    private final List<Surface> thumbnails = new ArrayList<>();
    private final Rows cards;
    private final Choice<Filter> filter;
    private final El page = El.id("contest-page");

    /** The page that the field last showed, so that a redraw leaves alone what is being typed. */
    private int shownPage = -1;

    CaseList(Workbench bench, BiConsumer<El, Study> analyse, BiConsumer<El, Sketch> draw) {
        this.bench = bench;
        cards = new Rows(El.id("contest-cases"), (card, row) -> {
            thumbnails.add(row, new Surface(card.find("canvas")));
            El open = card.find(".open");
            open.onClick(() -> onRow(row, listing -> {
                Board board = listing.answers().board(listing.caseAt(row));
                TokenGame token = listing.answers().token();
                if (board != null) {
                    analyse.accept(open, Study.of(board));
                } else if (token != null) {
                    draw.accept(open, Sketch.of(token));
                }
            }));
            card.find(".shrink")
                    .onClick(() -> onRow(row, listing -> {
                        bench.shrink(listing.caseAt(row));
                        El.id("contest-headline").focus();
                    }));
        });
        filter = new Choice<>("contest-filter", Filter.values(), wanted -> command(listing -> listing.show(wanted)));
        El.id("contest-previous").onClick(() -> command(listing -> listing.turnTo(listing.page() - 1)));
        El.id("contest-next").onClick(() -> command(listing -> listing.turnTo(listing.page() + 1)));
        page.onChange(text -> {
            shownPage = -1;
            command(listing -> listing.turnTo(page.number() - 1));
        });
    }

    private void command(Consumer<Listing> command) {
        Listing listing = bench.listing();
        if (listing != null) {
            command.accept(listing);
        }
    }

    /** A click may land on a card that the next frame would have removed. */
    private void onRow(int row, Consumer<Listing> command) {
        command(listing -> {
            if (row < listing.rows()) {
                command.accept(listing);
            }
        });
    }

    void render() {
        Listing listing = bench.listing();
        El.id("contest-list").shown(listing != null);
        if (listing == null) {
            return;
        }
        Finding finding = listing.finding();
        El.id("contest-filter").shown(finding != null && !finding.wrong().isEmpty());
        filter.show(listing.filter());
        filter.button(Filter.WRONG)
                .text(Message.of(
                        listing.answers() instanceof BoardAnswers
                                ? "contest.filter.wrong"
                                : "contest.filter.wrongInOrder"));
        El.id("contest-pager").shown(listing.pages() > 1);
        El.id("contest-pages").text(Message.of("contest.pages", listing.pages()));
        El.id("contest-previous").enabled(listing.page() > 0);
        El.id("contest-next").enabled(listing.page() < listing.pages() - 1);
        if (shownPage != listing.page()) {
            shownPage = listing.page();
            page.value(String.valueOf(shownPage + 1));
        }
        cards.show(listing.rows(), (card, row) -> fill(card, listing, listing.caseAt(row)));
        // Painting measures the canvas, so it waits until all the cards are written and one layout will do.
        for (int row = 0; row < listing.rows(); row++) {
            int index = listing.caseAt(row);
            // A graph is decoded only when its card is painted afresh.
            thumbnails.get(row).paint(List.of(listing.answers(), index), pen -> paint(pen, listing.answers(), index));
        }
    }

    private static void paint(Pen pen, Answers answers, int index) {
        Board board = answers.board(index);
        if (board != null) {
            Scene scene = answers instanceof CopAnswers
                    ? new Scene(board, List.of(), List.of())
                    : Scene.of(board, board.start());
            BoardPainter.paint(pen, Viewport.fit(board.arena(), pen, false), scene);
        }
    }

    private static String shortened(String answer) {
        return answer.length() > LONGEST_ANSWER ? answer.substring(0, LONGEST_ANSWER) + "…" : answer;
    }

    private static void fill(El card, Listing listing, int index) {
        Answers answers = listing.answers();
        Report report = listing.report();
        boolean answered = index < answers.answered();
        boolean wrong = listing.isWrong(index);
        card.flag("data-wrong", wrong).find("small").text(answers.name(index));
        card.find(".answer")
                .attribute(
                        "data-ink",
                        answered && answers instanceof BoardAnswers boards
                                ? Ink.of(boards.board(index).rules(), boards.value(index))
                                        .id()
                                : null)
                .text(answered ? shortened(answers.answer(index)) : "…");
        boolean pictured = answers.problem() != Problem.TOTAL && answers.problem() != Problem.OUTCOME;
        card.flag("data-wide", !pictured).find("canvas").shown(pictured);
        card.find(".open").enabled(pictured || answers.token() != null);
        card.find(".onward")
                .textOrHide(
                        pictured
                                ? null
                                : Message.of(
                                        answers.token() == null ? "contest.case.undrawn" : "contest.case.openToken"));
        String printed = report == null ? null : answers.printed(report, index);
        String key = "".equals(printed) ? "contest.case.missing" : wrong ? "contest.case.wrong" : "contest.case.right";
        card.find(".yours").textOrHide(printed == null ? null : Message.of(key, printed));
        card.find(".shrink")
                .shown(wrong && answers.problem() == Problem.P9169)
                .attribute("aria-label", Wording.say("contest.shrink.label", answers.name(index)));
    }
}
