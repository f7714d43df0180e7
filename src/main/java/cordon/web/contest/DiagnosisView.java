package cordon.web.contest;

import cordon.app.Phrases;
import cordon.app.contest.BoardAnswers;
import cordon.app.contest.Listing;
import cordon.app.contest.Workbench;
import cordon.contest.Finding;
import cordon.contest.Mistake;
import cordon.contest.Parting;
import cordon.contest.Report;
import cordon.format.Problem;
import cordon.game.Board;
import cordon.game.Move;
import cordon.game.Position;
import cordon.game.Study;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import cordon.web.dom.Wording;
import cordon.web.paint.Ink;
import cordon.web.paint.Scene;
import cordon.web.paint.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The mistakes that fit the program's output, and the position at which a misread rule first matters. */
final class DiagnosisView {
    private final Workbench bench;
    private final Rows mistakes = new Rows(El.id("contest-mistakes"), (row, index) -> {});
    private final Surface picture = new Surface(El.id("contest-parting-board"));
    private @Nullable Study parted;

    DiagnosisView(Workbench bench, BiConsumer<El, Study> analyse) {
        this.bench = bench;
        El open = El.id("contest-parting-open");
        open.onClick(() -> {
            if (parted != null) {
                analyse.accept(open, parted);
            }
        });
    }

    void render() {
        Listing listing = bench.listing();
        Report report = listing == null ? null : listing.report();
        El section = El.id("contest-diagnosis");
        if (listing == null || report == null || !(listing.answers() instanceof BoardAnswers answers)) {
            section.shown(false);
            return;
        }
        Finding finding = report.finding(listing.group());
        section.shown(!finding.wrong().isEmpty() && answers.problem() == Problem.P9169);
        El.id("contest-fit").text(Message.of(fit(finding, report)));
        mistakes.show(finding.mistakes().size(), (row, index) -> {
            Mistake mistake = finding.mistakes().get(index);
            row.flag("data-cause", mistake.isCause());
            row.find(".tag").text(Message.of(mistake.isCause() ? "contest.cause" : "contest.lead"));
            row.find("strong").text(mistake.title());
            row.find("p").text(mistake.advice());
        });
        Parting parting = finding.parting();
        El.id("contest-parting").shown(parting != null);
        if (parting != null) {
            int index = finding.wrong().get(0);
            renderParting(parting, answers.board(index), answers.name(index));
        }
    }

    /** The key of the sentence that says how much has been explained. */
    private static String fit(Finding finding, Report report) {
        List<Mistake> fitting = finding.mistakes();
        if (fitting.isEmpty()) {
            boolean silent = !finding.wrong().isEmpty()
                    && report.printed().get(finding.wrong().get(0)).isEmpty();
            return silent ? "contest.fit.missing" : "contest.fit.none";
        }
        if (!fitting.get(0).isCause()) {
            return "contest.fit.symptoms";
        }
        return fitting.size() > 1 && fitting.get(1).isCause() ? "contest.fit.several" : "contest.fit.one";
    }

    private void renderParting(Parting parting, Board board, Message name) {
        parted = new Study(board, parting.line(), parting.line().size());
        Position position = parted.position();
        List<String> line = new ArrayList<>();
        for (Move played : parting.line()) {
            line.add(Wording.say(Phrases.move(board.arena(), played)));
        }
        Move move = parting.move();
        List<Scene.Mark> marks = new ArrayList<>();
        for (Move.Step step : move == null ? List.<Move.Step>of() : move.steps()) {
            marks.add(new Scene.Arrow(step.from(), step.to(), Ink.of(position.turn()), true));
        }
        picture.thumbnail(new Scene(board, Scene.piecesOf(board.arena(), position), marks));
        String where = line.isEmpty() ? "contest.parting.start" : "contest.parting.after";
        El.id("contest-parting-where").text(Message.of(where, name, line.size(), String.join(", ", line)));
        String way = switch (parting.way()) {
            case TURN -> "contest.parting.turn";
            case ILLEGAL_MOVE -> "contest.parting.illegal";
            case MISSED_MOVE -> "contest.parting.missed";
            case ENDING -> "contest.parting.ending";
        };
        Message mover = board.preset().player(position.turn());
        El.id("contest-parting-way")
                .text(Message.of(way, mover, move == null ? "" : Phrases.move(board.arena(), move)));
        El.id("contest-parting-truth")
                .attribute("data-ink", Ink.of(board.rules(), parting.truth()).id())
                .text(Phrases.verdict(board, parting.truth()));
        El.id("contest-parting-theirs")
                .attribute("data-ink", Ink.of(board.rules(), parting.theirs()).id())
                .text(Phrases.verdict(board, parting.theirs()));
    }
}
