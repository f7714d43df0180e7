package cordon.web.board;

import cordon.app.Phrases;
import cordon.app.Rulebook;
import cordon.app.board.Mode;
import cordon.app.board.Session;
import cordon.app.board.Starters;
import cordon.game.Preset;
import cordon.web.dom.Choice;
import cordon.web.dom.El;
import cordon.web.dom.Rows;

/** The bar above the board: which game, and what to do with it. */
final class GameBar implements View {
    private final Session session;
    private final El game = El.id("game");
    private final Rows games = new Rows(
            game,
            (option, index) -> option.attribute("value", Preset.ALL.get(index).id()));
    private final Choice<Mode> modes;

    GameBar(Session session, BoardTab tab) {
        this.session = session;
        modes = new Choice<>("modes", Mode.values(), tab::enter);
        game.onChange(id -> {
            for (Preset preset : Preset.ALL) {
                if (preset.id().equals(id)) {
                    tab.show(Starters.following(session.desk().board(), preset), session.mode());
                }
            }
        });
    }

    @Override
    public void render() {
        Preset preset = session.desk().board().preset();
        games.show(
                Preset.ALL.size(),
                (option, index) -> option.text(
                        Preset.ALL.get(index).equals(preset)
                                ? Phrases.title(session.desk().board())
                                : Preset.ALL.get(index).title()));
        game.value(preset.id());
        modes.show(session.mode());
        El.id("help-game").text(Phrases.title(session.desk().board()));
        El.id("help-rules").text(Rulebook.summary(session.desk().board()));
    }
}
