package cordon.app.token;

import cordon.app.Storage;
import cordon.app.Timer;
import cordon.text.Message;
import cordon.token.Retrograde;
import cordon.token.Sketch;
import cordon.token.TokenGame;
import java.util.List;
import java.util.function.Consumer;

/** The Graph game tab's state: the sketch, its solution, and the play or the step that is in view. */
public final class TokenSession {
    private static final int REPLY_MILLIS = 500;

    public enum Mode {
        EDIT,
        PLAY,
        STEPS
    }

    /** Whose moves the user makes. The computer makes the others. */
    public enum Seat {
        FIRST,
        SECOND,
        BOTH;

        /** The seat of player 0 or 1. */
        public static Seat of(int player) {
            return player == 0 ? FIRST : SECOND;
        }
    }

    private final CurrentSketch current;
    private final Timer timer;
    private Mode mode = Mode.EDIT;
    private Seat seat = Seat.FIRST;
    private int opener;

    /** What the rest was worked out from. */
    private Sketch sketch;

    private TokenGame game;
    private Retrograde solved;
    private Retrograde stepped;
    private TokenPlay line;

    /** Counts the changes to the play, so that a reply to an older one is dropped. */
    private int turns;

    public TokenSession(Storage storage, Consumer<Message> warn, Timer timer) {
        this.timer = timer;
        current = new CurrentSketch(storage, warn);
        sketch = current.sketch();
        solve();
    }

    private void solve() {
        game = sketch.game();
        solved = Retrograde.solve(game);
        stepped = Retrograde.after(game, 0);
        line = new TokenPlay(game, solved, opener());
    }

    /** Catches up with the sketch. Moving a vertex changes nothing here. */
    private void follow() {
        Sketch before = sketch;
        sketch = current.sketch();
        if (!sketch.withPlaces(before.places()).equals(before)
                || game.vertices() != sketch.places().size()) {
            solve();
            changed();
        }
    }

    public CurrentSketch current() {
        return current;
    }

    public TokenGame game() {
        follow();
        return game;
    }

    public Retrograde solved() {
        follow();
        return solved;
    }

    /** The algorithm at the step in view. */
    public Retrograde stepped() {
        follow();
        return stepped;
    }

    /** The run whose values are on show. */
    public Retrograde shown() {
        return mode == Mode.STEPS ? stepped() : solved();
    }

    public TokenPlay line() {
        follow();
        return line;
    }

    public Mode mode() {
        return mode;
    }

    public void enter(Mode entered) {
        mode = entered;
        restart();
    }

    public Seat seat() {
        return seat;
    }

    public void sit(Seat chosen) {
        seat = chosen;
        changed();
    }

    /** Who moves first. Where totals count, that is what makes a player the first. */
    public int opener() {
        return sketch.weighted() ? 0 : opener;
    }

    public void openWith(int player) {
        opener = player;
        restart();
    }

    public void goToStep(int step) {
        stepped = Retrograde.after(game(), step);
    }

    public void restart() {
        line = new TokenPlay(game(), solved, opener());
        changed();
    }

    public boolean usersTurn() {
        return seat == Seat.BOTH || seat == Seat.of(line().player());
    }

    /** Plays one of the {@link TokenPlay#moves} for the user. */
    public void play(int choice) {
        List<Integer> moves = line().moves();
        if (usersTurn() && choice < moves.size()) {
            line.take(moves.get(choice));
            changed();
        }
    }

    /** Plays the best edge to a vertex, if there is one. */
    void playTo(int vertex) {
        List<Integer> moves = line().moves();
        for (int choice = 0; choice < moves.size(); choice++) {
            if (game.to(moves.get(choice)) == vertex) {
                play(choice);
                return;
            }
        }
    }

    /** Goes back to the user's last turn. */
    public void takeBack() {
        line().takeBack();
        if (!usersTurn()) {
            line.takeBack();
        }
        changed();
    }

    private void changed() {
        int turn = ++turns;
        if (mode == Mode.PLAY && !usersTurn() && !line.moves().isEmpty()) {
            timer.after(REPLY_MILLIS, () -> {
                follow();
                if (turn == turns) {
                    line.take(line.moves().get(0));
                    changed();
                }
            });
        }
    }
}
