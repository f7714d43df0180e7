package cordon.web.learn.token;

import cordon.app.learn.Autoplay;
import cordon.app.learn.token.Commentary;
import cordon.app.learn.token.TokenSession;
import cordon.text.Message;
import cordon.token.Retrograde;
import cordon.token.TokenGame;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.dom.Rows;
import cordon.web.dom.Wording;
import cordon.web.learn.text.Listing;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The algorithm's state: its queue, what it will do next, and each position's value and counter. */
final class StepsView {
    private final TokenSession session;
    private final Autoplay autoplay;
    private final Listing listing = new Listing(El.id("token-code"));

    /** The step at which the playing left the algorithm. */
    private @Nullable Retrograde played;

    private final El slider = El.id("token-slider");
    private final Rows queue = new Rows(El.id("token-queue"), (row, index) -> {});
    private final Rows values = new Rows(El.id("token-values"), (row, index) -> {});

    StepsView(TokenSession session, BooleanSupplier inView) {
        this.session = session;
        autoplay = new Autoplay(Frames::after, () -> inView.getAsBoolean() && playOn());
        El.id("token-first").onClick(() -> session.goToStep(0));
        El.id("token-back").onClick(() -> session.goToStep(session.stepped().steps() - 1));
        El.id("token-forward").onClick(() -> session.goToStep(session.stepped().steps() + 1));
        El.id("token-last").onClick(() -> session.goToStep(Integer.MAX_VALUE));
        slider.on("input", event -> session.goToStep(slider.number()));
        El.id("token-autoplay").onClick(this::togglePlaying);
    }

    private void togglePlaying() {
        if (autoplay.playing()) {
            autoplay.stop();
            return;
        }
        if (session.stepped().done()) {
            session.goToStep(0);
        }
        played = session.shown();
        autoplay.start();
    }

    /** Any step that the user takes stops the playing. */
    private boolean playOn() {
        if (session.mode() != TokenSession.Mode.STEPS || !session.shown().equals(played)) {
            return false;
        }
        session.goToStep(session.stepped().steps() + 1);
        played = session.stepped();
        return !session.stepped().done();
    }

    void render() {
        Commentary words = new Commentary(session.game());
        Retrograde run = session.shown();
        boolean stepping = session.mode() == TokenSession.Mode.STEPS;
        slider.attribute("max", String.valueOf(session.solved().steps())).value(String.valueOf(run.steps()));
        El.id("token-first").enabled(run.steps() > 0);
        El.id("token-back").enabled(run.steps() > 0);
        El.id("token-forward").enabled(!run.done());
        El.id("token-last").enabled(!run.done());
        El.id("token-autoplay")
                .flag("data-playing", autoplay.playing())
                .label(Wording.say(autoplay.playing() ? "line.pause" : "steps.play"));
        listing.show(words.listing(), words.linesRun(run));
        El.id("token-stage").text(words.stage(run));
        El.id("token-next").textOrHide(run.done() ? null : words.next(run));
        List<Integer> waiting = run.queue();
        El.id("token-queue-section").shown(!waiting.isEmpty());
        queue.show(waiting.size(), (row, index) -> {
            int position = waiting.get(index);
            row.attribute("data-ink", TokenPainter.ink(TokenGame.player(position)))
                    .flag("data-best", index == 0)
                    .find("span")
                    .text(Message.of("token.queued", words.position(position), words.figure(run, position)));
        });
        for (int player = 0; player < 2; player++) {
            El.id("token-mover-" + player).text(Message.of("token.mover", words.player(player)));
            El.id("token-key-" + player).text(Message.of("token.mover", words.player(player)));
        }
        values.show(session.game().vertices(), (row, vertex) -> {
            row.find("th").text(String.valueOf(vertex + 1));
            List<El> cells = row.all("td");
            for (int player = 0; player < 2; player++) {
                int position = TokenGame.position(vertex, player);
                String figure = words.figure(run, position);
                El cell = cells.get(player).flag("data-best", stepping && run.settled(position));
                cell.find(".figure").shown(!figure.isEmpty()).text(figure);
                cell.find("small").textOrHide(stepping ? state(run, position, waiting) : null);
            }
        });
    }

    private static Message state(Retrograde run, int position, List<Integer> waiting) {
        if (run.settled(position) || waiting.contains(position)) {
            return Message.of(run.settled(position) ? "token.state.settled" : "token.state.queued");
        }
        if (run.done() || (run.pass() > 0 && run.counter(position) == Retrograde.NONE)) {
            return Message.of("token.state.never");
        }
        return run.counter(position) == Retrograde.NONE
                ? Message.of("token.state.any")
                : Message.of("token.state.counter", run.counter(position));
    }
}
