package cordon.app.board;

import cordon.analysis.Appraisal;
import cordon.analysis.Bars;
import cordon.analysis.HeatMap;
import cordon.app.Hand;
import cordon.game.Board;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Study;
import cordon.game.Value;
import cordon.work.BarsJob;
import cordon.work.ExampleJob;
import cordon.work.HeatMapJob;
import cordon.work.TableKey;
import org.jspecify.annotations.Nullable;

/** The whole table, seen from the position in view: one piece's heat map, the wave over it, and the histogram. */
public final class Insight {
    private static final int WAVE_MILLIS = 6000;
    private static final int SLOWEST_PLY_MILLIS = 450;

    private final Session session;
    private final Surroundings around;
    private final Inquiry<HeatMap> map;
    private final Inquiry<Bars> bars;
    private final Inquiry<Position> example;
    private final Hand hand = new TapHand(this::tap);

    /** 0 for the runner, and from 1 for the guards in the order of their cells. */
    private int piece;

    private int wave = Integer.MAX_VALUE;

    /** Stands for the wave's playing, while it plays. */
    private @Nullable Object playing;

    /** Negative until the user chooses one. */
    private int bar = -1;

    Insight(Session session, Surroundings around, Runnable replied) {
        this.session = session;
        this.around = around;
        map = new Inquiry<>(session.analyst(), replied);
        bars = new Inquiry<>(session.analyst(), replied);
        example = new Inquiry<>(session.analyst(), replied);
    }

    void refresh(boolean inView) {
        TableKey key = inView ? session.analyst().solved() : null;
        Position found = example.answer();
        if (key == null || found != null) {
            example.put(null);
        }
        if (key == null) {
            playing = null;
        } else if (found != null) {
            session.open(Study.of(session.desk().board().at(found)), Mode.ANALYSE);
        }
        map.put(key == null ? null : new HeatMapJob(key, position(), side(), cell()));
        bars.put(key == null ? null : new BarsJob(key));
    }

    Hand hand() {
        return hand;
    }

    public @Nullable HeatMap map() {
        return map.answer();
    }

    public @Nullable Bars bars() {
        return bars.answer();
    }

    public int piece() {
        return Math.min(piece, position().guards().size());
    }

    public void pick(int chosen) {
        piece = chosen;
        session.refresh();
    }

    public Side side() {
        return piece() == 0 ? Side.RUNNER : Side.GUARDS;
    }

    /** Where the picked piece stands. */
    public int cell() {
        return piece() == 0 ? position().runner() : position().guards().get(piece() - 1);
    }

    /** How many plies back the wave has come. At the map's longest, every decided cell has settled. */
    public int wave() {
        HeatMap known = map();
        return known == null ? 0 : Math.min(wave, known.longest());
    }

    public void setWave(int ply) {
        playing = null;
        moveWave(ply);
    }

    public boolean wavePlaying() {
        return playing != null;
    }

    public void toggleWave() {
        if (playing != null) {
            playing = null;
        } else {
            playing = new Object();
            advance(playing, wave == Integer.MAX_VALUE ? 0 : wave);
        }
    }

    private void advance(Object run, int ply) {
        HeatMap known = map();
        if (!run.equals(playing)) {
            return;
        }
        moveWave(ply);
        if (known == null || wave == Integer.MAX_VALUE) {
            playing = null;
        } else {
            around.timer()
                    .after(Math.min(SLOWEST_PLY_MILLIS, WAVE_MILLIS / known.longest()), () -> advance(run, ply + 1));
        }
    }

    /** A wave at its end stays at the end of any later map. */
    private void moveWave(int ply) {
        HeatMap known = map();
        wave = known == null || ply >= known.longest() ? Integer.MAX_VALUE : ply;
    }

    /** The distance whose bars are chosen in the histogram. */
    public int bar() {
        Bars known = bars();
        Appraisal appraisal = session.appraisal();
        int usual = appraisal != null && appraisal.value().decided()
                ? appraisal.value().plies()
                : Integer.MAX_VALUE;
        int wanted = bar < 0 ? usual : bar;
        return known == null ? 0 : Math.min(wanted, known.longest());
    }

    public void chooseBar(int plies) {
        bar = plies;
    }

    /** Moves the pieces to a position with this value, if the table has one. */
    public void showExample(Value value) {
        TableKey key = session.analyst().solved();
        Bars known = bars();
        if (key != null && known != null && known.count(value) > 0) {
            bar = value.decided() ? value.plies() : bar;
            example.put(new ExampleJob(
                    key, value, session.desk().board().preset().rules().starts()));
        }
    }

    /** A tap on a piece picks it, and a tap on the map moves the picked piece there. */
    private void tap(int cell) {
        Position position = position();
        if (cell == position.runner() || position.guards().contains(cell)) {
            pick(cell == position.runner() ? 0 : 1 + position.guards().indexOf(cell));
        } else if (session.desk().board().finished()
                && session.game().role(side()).allowed().has(cell)) {
            Position moved = position.withPiece(side(), cell(), cell);
            if (!moved.guards().contains(moved.runner())) {
                piece = piece() == 0 ? 0 : 1 + moved.guards().indexOf(cell);
                Board board = session.desk().board().at(moved);
                // Partway along a line this makes another board, which must not take the place of the one that was
                // drawn.
                if (session.desk().study().at() > 0) {
                    session.open(Study.of(board), Mode.ANALYSE);
                } else {
                    session.desk().edit(board);
                }
            }
        }
    }

    private Position position() {
        return session.desk().study().position();
    }
}
