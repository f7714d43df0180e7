package cordon.web.board.rules;

import cordon.app.Rulebook;
import cordon.app.board.core.Analyst;
import cordon.app.board.core.CurrentStudy;
import cordon.app.board.core.Edits;
import cordon.app.board.core.Focus;
import cordon.app.board.rules.RulesEditor;
import cordon.game.Board;
import cordon.game.GuardTurn;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.solve.limit.Memory;
import cordon.text.Message;
import cordon.web.board.core.View;
import cordon.web.dom.Choice;
import cordon.web.dom.El;
import cordon.web.dom.Menu;
import cordon.web.dom.Rows;
import cordon.web.dom.Stepper;
import java.util.List;
import java.util.function.UnaryOperator;

/** The Rules pane: the rules in words, and the controls for all that is not one side's own. */
public final class RulesView implements View {
    private final CurrentStudy current;
    private final Analyst analyst;
    private final Focus focus;
    private final Stepper count;
    private final Choice<Side> starts;
    private final Menu<GuardTurn> guardTurn;
    private final Menu<Side> undecided;
    private final Rows oddities = new Rows(El.id("oddities"), (row, index) -> {});

    public RulesView(CurrentStudy current, Analyst analyst, Focus focus) {
        this.current = current;
        this.analyst = analyst;
        this.focus = focus;
        count = new Stepper(
                "guard-count", 1, Rules.MOST_GUARDS, number -> change(rules -> rules.withGuardCount(number)));
        starts = new Choice<>("starts", Side.values(), side -> change(rules -> rules.withStarts(side)));
        guardTurn = new Menu<>("guard-turn", GuardTurn.values(), turn -> change(rules -> rules.withGuardTurn(turn)));
        El.id("stuck").onChange(value -> change(rules -> rules.withStuckLoses(value.equals("loses"))));
        undecided = new Menu<>("undecided", Side.values(), side -> change(rules -> rules.withUndecidedWinner(side)));
        El.id("undecided").onChange(value -> {
            if (value.equals("draw")) {
                change(rules -> rules.withUndecidedWinner(null));
            }
        });
        El.id("rules-reset")
                .onClick(() -> change(rules -> current.board().preset().rules()));
    }

    private void change(UnaryOperator<Rules> change) {
        Board board = current.board();
        current.edit(Edits.withRules(board, change.apply(board.rules())));
    }

    @Override
    public void render() {
        if (!focus.shows(RulesEditor.PANE)) {
            return;
        }
        Board board = current.board();
        Rules rules = board.rules();
        El.id("rules-text").text(Rulebook.statement(board));
        El.id("rules-size")
                .textOrHide(
                        analyst.sized()
                                ? Message.of(
                                        "rules.size",
                                        analyst.cost().positions(),
                                        Memory.size(analyst.cost().bytes()))
                                : null);
        List<Message> odd = Rulebook.oddities(board, current.game());
        oddities.show(odd.size(), (row, index) -> row.text(odd.get(index)));
        El.id("rules-reset")
                .shown(!rules.equals(board.preset().rules()))
                .text(Message.of("rules.reset", board.preset().title()));

        count.show(rules.guardCount());
        guardTurn.show(rules.guardTurn());
        El.id("stuck").value(rules.stuckLoses() ? "loses" : "undecided");
        Side winner = rules.undecidedWinner();
        El.id("undecided").value(winner == null ? "draw" : winner.name());
        starts.show(rules.starts());
        for (Side side : Side.values()) {
            starts.button(side).text(board.preset().player(side));
            undecided.option(side).text(Message.of("legend.wins", board.preset().player(side)));
        }
    }
}
