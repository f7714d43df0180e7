package cordon.web.board;

import cordon.app.Rulebook;
import cordon.app.board.Edits;
import cordon.app.board.Pane;
import cordon.app.board.Session;
import cordon.game.Board;
import cordon.game.GuardTurn;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.text.Message;
import cordon.web.dom.Choice;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import cordon.web.dom.Stepper;
import cordon.work.Memory;
import java.util.List;
import java.util.function.UnaryOperator;

/** The Rules pane: the rules in words, and the controls for all that is not one side's own. */
final class RulesView implements View {
    private final Session session;
    private final Stepper count;
    private final Choice<Side> starts;
    private final Rows oddities = new Rows(El.id("oddities"), (row, index) -> {});

    RulesView(Session session) {
        this.session = session;
        count = new Stepper(
                "guard-count", 1, Rules.MOST_GUARDS, number -> change(rules -> rules.withGuardCount(number)));
        starts = new Choice<>("starts", Side.values(), side -> change(rules -> rules.withStarts(side)));
        El.id("guard-turn").onSelect(index -> change(rules -> rules.withGuardTurn(GuardTurn.values()[index])));
        El.id("stuck").onSelect(index -> change(rules -> rules.withStuckLoses(index == 0)));
        El.id("undecided")
                .onSelect(index ->
                        change(rules -> rules.withUndecidedWinner(index == 0 ? null : Side.values()[index - 1])));
        El.id("rules-reset")
                .onClick(() -> change(rules -> session.desk().board().preset().rules()));
    }

    private void change(UnaryOperator<Rules> change) {
        Board board = session.desk().board();
        session.desk().edit(Edits.withRules(board, change.apply(board.rules())));
    }

    @Override
    public void render() {
        if (!session.shows(Pane.RULES)) {
            return;
        }
        Board board = session.desk().board();
        Rules rules = board.rules();
        El.id("rules-text").text(Rulebook.statement(board));
        El.id("rules-size")
                .textOrHide(
                        session.analyst().sized()
                                ? Message.of(
                                        "rules.size",
                                        session.analyst().cost().positions(),
                                        Memory.size(session.analyst().cost().bytes()))
                                : null);
        List<Message> odd = Rulebook.oddities(board, session.game());
        oddities.show(odd.size(), (row, index) -> row.text(odd.get(index)));
        El.id("rules-reset")
                .shown(!rules.equals(board.preset().rules()))
                .text(Message.of("rules.reset", board.preset().title()));

        count.show(rules.guardCount());
        El.id("guard-turn").select(rules.guardTurn().ordinal());
        El.id("stuck").select(rules.stuckLoses() ? 0 : 1);
        Side undecided = rules.undecidedWinner();
        List<El> options = El.id("undecided")
                .select(undecided == null ? 0 : 1 + undecided.ordinal())
                .all("option");
        starts.show(rules.starts());
        for (Side side : Side.values()) {
            starts.button(side).text(board.preset().player(side));
            options.get(1 + side.ordinal())
                    .text(Message.of("legend.wins", board.preset().player(side)));
        }
    }
}
