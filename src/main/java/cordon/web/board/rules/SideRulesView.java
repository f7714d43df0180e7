package cordon.web.board.rules;

import cordon.app.board.core.CurrentStudy;
import cordon.app.board.core.Focus;
import cordon.app.board.edit.EditGestures;
import cordon.app.board.rules.RulesEditor;
import cordon.app.scene.Ink;
import cordon.format.Betza;
import cordon.game.Board;
import cordon.game.Contact;
import cordon.game.Grid;
import cordon.game.Home;
import cordon.game.MovePattern;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.game.SideRules;
import cordon.game.Zone;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.board.core.View;
import cordon.web.dom.Choice;
import cordon.web.dom.El;
import cordon.web.dom.Menu;
import cordon.web.dom.Rows;
import cordon.web.dom.Stepper;
import cordon.web.dom.Wording;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The controls for one side's rules: its moves as a diagram and as notation, its goals, and contact. */
public final class SideRulesView implements View {
    /** The diagram reaches this far from the piece in its middle. */
    private static final int REACH = 3;

    private static final int WIDTH = 2 * REACH + 1;

    private final CurrentStudy current;
    private final Focus focus;
    private final EditGestures editGestures;
    private final Choice<Side> sides;
    private final Rows squares;
    private final Menu<Home> home;
    private final Menu<Contact> contact;
    private final Stepper speed;
    private final El notation = El.id("pattern");
    private Side side = Side.RUNNER;

    /** What the notation field was last filled from. Text that is being typed stays until that changes. */
    private List<Object> written = List.of();

    private @Nullable Message fault;

    public SideRulesView(CurrentStudy current, Focus focus, EditGestures editGestures) {
        this.current = current;
        this.focus = focus;
        this.editGestures = editGestures;
        sides = new Choice<>("rules-side", Side.values(), chosen -> {
            side = chosen;
            editGestures.paint(null);
        });
        squares = new Rows(
                El.id("offsets"),
                (square, index) -> square.onClick(() -> change(rules -> index == WIDTH * WIDTH / 2
                        ? rules.withMayStay(!rules.mayStay())
                        : rules.withMoves(rules.moves().toggled(index / WIDTH - REACH, index % WIDTH - REACH)))));
        notation.onChange(this::type);
        El stay = El.id("may-stay");
        stay.on("change", event -> change(rules -> rules.withMayStay(stay.checked())));
        home = new Menu<>("home", Home.values(), chosen -> change(rules -> rules.withHome(chosen)));
        contact = new Menu<>("contact", Contact.values(), chosen -> change(rules -> rules.withContact(chosen)));
        speed = new Stepper(
                "runner-speed",
                1,
                Rules.TOP_SPEED,
                moves -> current.edit(
                        current.board().withRules(current.board().rules().withRunnerSpeed(moves))));
        El.id("paint-goal").onClick(() -> paint(Zone.goal(side)));
        El.id("paint-forbidden").onClick(() -> paint(Zone.forbidden(side)));
    }

    private void type(String text) {
        try {
            MovePattern moves = Betza.read(text);
            written = List.of();
            change(rules -> rules.withMoves(moves));
        } catch (Refusal refusal) {
            fault = refusal.reason();
        }
    }

    private void paint(Zone zone) {
        editGestures.paint(editGestures.zone() == zone ? null : zone);
    }

    private void change(UnaryOperator<SideRules> change) {
        Board board = current.board();
        current.edit(board.withRules(
                board.rules().with(side, change.apply(board.rules().of(side)))));
    }

    @Override
    public void render() {
        if (!focus.shows(RulesEditor.PANE)) {
            return;
        }
        Board board = current.board();
        SideRules rules = board.rules().of(side);
        sides.show(side);
        for (Side each : Side.values()) {
            sides.button(each).text(board.preset().player(each));
        }
        El.id("grid-moves")
                .shown(board.arena() instanceof Grid)
                .attribute("data-ink", Ink.of(side).id());
        squares.show(WIDTH * WIDTH, (square, index) -> {
            int down = index / WIDTH - REACH;
            int right = index % WIDTH - REACH;
            int steps = rules.moves().stepsTo(down, right);
            boolean middle = down == 0 && right == 0;
            square.pressed(middle ? rules.mayStay() : steps > 0).flag("data-slide", steps > 1);
            square.attribute(
                    "aria-label", middle ? Wording.say("rules.mayStay") : Wording.say("rules.offset", down, right));
        });
        if (!written.equals(List.of(side, rules.moves()))) {
            written = List.of(side, rules.moves());
            notation.value(Betza.write(rules.moves()));
            fault = null;
        }
        notation.attribute("aria-invalid", String.valueOf(fault != null));
        El.id("pattern-fault").textOrHide(fault);
        El.id("may-stay").checked(rules.mayStay());
        El.id("speed-field").shown(side == Side.RUNNER);
        speed.show(board.rules().runnerSpeed());
        home.show(rules.home());
        contact.show(rules.contact());
        El.id("paint-goal").pressed(editGestures.zone() == Zone.goal(side));
        El.id("paint-forbidden").pressed(editGestures.zone() == Zone.forbidden(side));
    }
}
