package cordon.app.board;

import cordon.analysis.Line;
import cordon.game.Move;
import cordon.game.Study;
import java.util.List;

/** Stepping along the line. In a review, that is only the game that was played. */
public final class Walk {
    private final Session session;

    Walk(Session session) {
        this.session = session;
    }

    /** Whether there is a line to step along in this mode. */
    public boolean offered() {
        return session.mode() != Mode.EDIT && !session.hidesValues() && !session.shows(Pane.INSIGHT);
    }

    /** The moves played, and the best play after them as far as that is known. */
    public List<Move> moves() {
        Line line = session.line();
        return line == null || session.mode() == Mode.PLAY
                ? session.desk().study().moves()
                : line.moves();
    }

    /** Shows the position after so many plies, or the nearest that there is. */
    public void goTo(int ply) {
        Study study = session.desk().study();
        List<Move> moves = moves();
        int at = Math.max(0, Math.min(ply, moves.size()));
        if (session.mode() == Mode.EDIT) {
            session.enter(Mode.ANALYSE);
        }
        session.hand().drop();
        session.desk()
                .view(new Study(
                        study.board(),
                        List.copyOf(moves.subList(0, Math.max(at, study.moves().size()))),
                        at));
    }

    public void back() {
        goTo(session.desk().study().at() - 1);
    }

    public boolean canGoForward() {
        return session.desk().study().at() < moves().size() || repeatsFrom() != Line.ENDS;
    }

    /** Steps along the line, and round again where it repeats. */
    public void forward() {
        int at = session.desk().study().at();
        goTo((at == moves().size() && repeatsFrom() != Line.ENDS ? repeatsFrom() : at) + 1);
    }

    private int repeatsFrom() {
        Line line = session.line();
        return line == null || session.mode() == Mode.PLAY ? Line.ENDS : line.repeatsFrom();
    }
}
