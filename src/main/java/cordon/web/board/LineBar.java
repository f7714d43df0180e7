package cordon.web.board;

import cordon.analysis.Appraisal;
import cordon.analysis.Line;
import cordon.app.board.Session;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.game.Study;
import cordon.game.Value;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.dom.Wording;
import cordon.web.paint.Ink;
import cordon.web.paint.Pen;
import cordon.web.paint.Surface;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bar under the board in analysis: step and play buttons, and the value along the line as a slider. */
final class LineBar implements View {
    private static final int PLY_MILLIS = 550;

    private final Session session;
    private final El slider = El.id("line-slider");
    private final El play = El.id("line-play");
    private final Surface chart = new Surface(El.id("line-chart"));

    /** While the line plays by itself, the study as the last step left it. Any other change stops the playing. */
    private @Nullable Study playing;

    private int run;

    LineBar(Session session) {
        this.session = session;
        El.id("line-first").onClick(() -> session.walk().goTo(0));
        El.id("line-back").onClick(session.walk()::back);
        El.id("line-forward").onClick(session.walk()::forward);
        El.id("line-last").onClick(() -> session.walk().goTo(Integer.MAX_VALUE));
        slider.on("input", event -> session.walk().goTo(slider.number()));
        play.onClick(this::togglePlaying);
    }

    private boolean isPlaying() {
        return session.walk().offered() && session.desk().study().equals(playing);
    }

    private void togglePlaying() {
        run++;
        if (isPlaying()) {
            playing = null;
            return;
        }
        if (!session.walk().canGoForward()) {
            session.walk().goTo(0);
        }
        step(run);
    }

    /** Starts playing a line that has just been opened, after a pause on its first position. */
    void playSoon() {
        playing = session.desk().study();
        schedule(++run);
    }

    private void step(int ofRun) {
        session.walk().forward();
        playing = session.walk().canGoForward() || session.line() == null
                ? session.desk().study()
                : null;
        schedule(ofRun);
    }

    private void schedule(int ofRun) {
        Frames.after(PLY_MILLIS, () -> {
            if (ofRun == run && isPlaying()) {
                step(ofRun);
            } else if (ofRun == run) {
                playing = null;
            }
        });
    }

    @Override
    public void render() {
        El.id("line-bar").shown(session.walk().offered());
        if (!session.walk().offered()) {
            return;
        }
        int at = session.desk().study().at();
        int plies = session.walk().moves().size();
        El.id("line-first").enabled(at > 0);
        El.id("line-back").enabled(at > 0);
        El.id("line-forward").enabled(session.walk().canGoForward());
        El.id("line-last").enabled(at < plies);
        play.enabled(plies > 0)
                .flag("data-playing", isPlaying())
                .label(Wording.say(isPlaying() ? "line.pause" : "line.play"));
        slider.attribute("max", String.valueOf(plies)).value(String.valueOf(at));
        El.id("line-count").text(at + " / " + plies);

        Line line = session.line();
        List<Value> values = new ArrayList<>();
        for (Appraisal appraisal :
                line == null ? List.<Appraisal>of() : line.appraisals().subList(0, plies + 1)) {
            values.add(appraisal.value());
        }
        Rules rules = session.desk().board().rules();
        chart.paint(List.of(values, at, rules), pen -> paint(pen, rules, values, at));
    }

    /** The guards' wins rise from the middle and the runner's hang from it, the further the nearer the end. */
    private static void paint(Pen pen, Rules rules, List<Value> values, int at) {
        int longest = 1;
        for (Value value : values) {
            longest = Math.max(longest, value.plies());
        }
        double middle = pen.height() / 2;
        double width = pen.width() / Math.max(1, values.size());
        double gap = width > 4 ? 1 : 0;
        for (int ply = 0; ply < values.size(); ply++) {
            Value value = values.get(ply);
            double height = value.decided() ? 4 + (middle - 6) * (1 - (double) value.plies() / longest) : 4;
            double top = value.winner() == Side.RUNNER ? middle : middle - (value.decided() ? height : 2);
            pen.alpha(ply <= at ? 1 : 0.4)
                    .box(ply * width, top, width - gap, height, gap)
                    .fill(Ink.of(rules, value).id());
        }
        pen.alpha(1).path(0, middle, pen.width(), middle).stroke("line", 1);
        if (!values.isEmpty()) {
            pen.box((at + 0.5) * width - 1, 1, 2, pen.height() - 2, 1).fill("text");
        }
    }
}
