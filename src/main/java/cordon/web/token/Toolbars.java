package cordon.web.token;

import cordon.app.token.Easel;
import cordon.app.token.TokenHand;
import cordon.app.token.TokenHand.Tool;
import cordon.app.token.TokenSession;
import cordon.app.token.TokenSession.Mode;
import cordon.game.Places;
import cordon.token.TokenGame.Payoff;
import cordon.web.dom.Choice;
import cordon.web.dom.El;
import cordon.web.input.Shortcuts;
import java.util.function.BooleanSupplier;

/** The controls above and below the graph, and the keys that stand for them. */
final class Toolbars {
    private final TokenSession session;
    private final TokenHand hand;
    private final Easel easel;
    private final El game = El.id("token-game");
    private final Choice<Mode> modes;
    private final Choice<Tool> tools;

    Toolbars(TokenSession session, TokenHand hand, InputDialog input, BooleanSupplier inView) {
        this.session = session;
        this.hand = hand;
        easel = session.easel();
        modes = new Choice<>("token-modes", Mode.values(), session::enter);
        tools = new Choice<>("token-tools", Tool.values(), hand::choose);
        game.onChange(id -> easel.edit(easel.sketch().withPayoff(id.equals("total") ? Payoff.TOTAL : Payoff.OUTCOME)));
        El.id("token-undo").onClick(easel::undo);
        El.id("token-redo").onClick(easel::redo);
        El.id("token-clear").onClick(easel::clear);
        El.id("token-tidy")
                .onClick(() -> easel.edit(
                        easel.sketch().withPlaces(Places.unplaced(easel.plan().size()))));
        El.id("token-best").onClick(() -> session.play(0));
        El.id("token-take-back").onClick(session::takeBack);
        El.id("token-restart").onClick(session::restart);
        new Shortcuts(inView, easel::undo, easel::redo, input, this::step);
    }

    private boolean step(int steps) {
        if (session.mode() == Mode.STEPS) {
            session.goToStep(session.stepped().steps() + steps);
        }
        return session.mode() == Mode.STEPS;
    }

    void render() {
        game.value(easel.sketch().weighted() ? "total" : "outcome");
        modes.show(session.mode());
        tools.show(hand.tool());
        for (El part : El.id("token-tab").all("[data-mode]")) {
            part.shown(part.attribute("data-mode").equals(session.mode().name()));
        }
        El.id("token-undo").enabled(easel.canUndo());
        El.id("token-redo").enabled(easel.canRedo());
        El.id("token-best")
                .enabled(session.usersTurn() && !session.rally().moves().isEmpty());
        El.id("token-take-back").enabled(session.rally().plies() > 0);
        El.id("token-restart").enabled(session.rally().plies() > 0);
    }
}
