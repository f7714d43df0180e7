package cordon.web.learn.figure;

import cordon.app.learn.LearnSession;
import cordon.app.learn.Lesson;
import cordon.app.learn.steps.Question;
import cordon.app.learn.steps.StepCursor;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import cordon.web.dom.Wording;
import java.util.List;
import java.util.function.Consumer;

/** The buttons and the slider that move through the steps, and the question that a reader may ask for. */
final class StepControls {
    private final LearnSession session;
    private final El slider = El.id("step-slider");
    private final El ask = El.id("step-ask");
    private final Rows choices;

    /** Whether the first choice is to get the focus, once it is there. */
    private boolean asked;

    StepControls(LearnSession session) {
        this.session = session;
        wire("step-first", cursor -> cursor.goTo(0));
        wire("step-round-back", cursor -> cursor.moveRound(false));
        wire("step-back", cursor -> cursor.move(-1));
        wire("step-play", StepCursor::togglePlaying);
        wire("step-forward", cursor -> cursor.move(1));
        wire("step-round", cursor -> cursor.moveRound(true));
        wire("step-last", cursor -> cursor.goTo(cursor.last()));
        wire("step-ask", cursor -> {
            cursor.ask();
            asked = true;
        });
        slider.on("input", event -> session.cursor().goTo(slider.number()));
        choices = new Rows(
                El.id("step-choices"),
                (button, index) -> button.onClick(() -> {
                    session.cursor().answer(index);
                    ask.shown(true).focusInPlace();
                }));
    }

    private void wire(String id, Consumer<StepCursor> command) {
        El.id(id).onClick(() -> command.accept(session.cursor()));
    }

    void render() {
        StepCursor cursor = session.cursor();
        int step = cursor.step();
        boolean rounds = session.lesson() != Lesson.SEARCH;
        boolean plies = session.lesson() == Lesson.QUEUE;
        El.id("step-first").enabled(step > 0);
        El.id("step-back").enabled(step > 0);
        El.id("step-forward").enabled(step < cursor.last());
        El.id("step-last").enabled(step < cursor.last());
        El.id("step-round-back")
                .shown(rounds)
                .enabled(step > 0)
                .label(Wording.say(plies ? "steps.plyBack" : "steps.roundBack"));
        El.id("step-round")
                .shown(rounds)
                .enabled(step < cursor.last())
                .label(Wording.say(plies ? "steps.ply" : "steps.round"));
        El.id("step-play")
                .flag("data-playing", cursor.playing())
                .label(Wording.say(cursor.playing() ? "line.pause" : "steps.play"));
        slider.attribute("max", String.valueOf(cursor.last())).value(String.valueOf(step));
        String count = cursor.round() < 0 ? "steps.count" : plies ? "steps.countPly" : "steps.countRound";
        // It has the width of its longest text, so that the slider stays still while it is dragged.
        int letters = Wording.say(Message.of(
                        plies ? "steps.countPly" : rounds ? "steps.countRound" : "steps.count",
                        cursor.last(),
                        cursor.last(),
                        10))
                .length();
        El.id("step-count")
                .attribute("style", "--letters:" + letters)
                .text(Message.of(count, step, cursor.last(), cursor.round() + (plies ? 0 : 1)));
        El.id("step-mark").textOrHide(cursor.mark());

        Question question = cursor.question();
        List<Message> options = question == null ? List.of() : question.choices();
        ask.shown(question == null);
        El.id("step-choices").shown(question != null);
        choices.show(options.size(), (button, index) -> button.text(options.get(index)));
        if (asked && question != null) {
            choices.get(0).focusInPlace();
        }
        asked = false;
    }
}
