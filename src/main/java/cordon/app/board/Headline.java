package cordon.app.board;

import cordon.analysis.Appraisal;
import cordon.app.Phrases;
import cordon.app.Reasons;
import cordon.game.Board;
import cordon.game.Challenge;
import cordon.game.Ending;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Study;
import cordon.game.Value;
import cordon.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * What the card above the panel says: the verdict, why there is none yet, or how a game against the computer stands.
 *
 * @param value gives the card its colour; null for none
 */
public record Headline(
        @Nullable Value value, Message title, @Nullable Message detail) {
    public static Headline of(Session session) {
        Appraisal appraisal = session.appraisal();
        Board board = session.desk().board();
        if (appraisal != null) {
            Message key = Message.of(
                    appraisal.value().decided() ? "verdict.turn" : "verdict.endless",
                    board.preset().player(session.desk().study().position().turn()));
            return new Headline(appraisal.value(), Phrases.verdict(board, appraisal.value()), endingOr(session, key));
        }
        Analyst analyst = session.analyst();
        return switch (analyst.phase()) {
            case UNFINISHED ->
                session.copCount().awaitsRobber()
                        ? plain("cops.choose", Message.of("cops.chooseHow"))
                        : plain("verdict.unfinished", Phrases.missing(board));
            case ASKING -> plain("verdict.large", analyst.size());
            case CANCELLED -> plain("verdict.cancelled", analyst.size());
            case FAILED -> plain(analyst.pastLimit() ? "verdict.tooLarge" : "verdict.failed", analyst.failure());
            case SIZING, SOLVING -> plain("verdict.solving", analyst.progress() >= 0 ? analyst.size() : null);
            case SOLVED -> session.hidesValues() ? ofMatch(session) : plain("verdict.solving", null);
        };
    }

    private static Headline ofMatch(Session session) {
        Challenge challenge = session.match().challenge();
        Board board = session.desk().board();
        Side side = challenge.side();
        Value goal = challenge.goal();
        Message task =
                goal == null ? Message.of("play.youAre", board.preset().player(side)) : Reasons.goal(board, side, goal);
        return switch (session.match().state()) {
            case YOUR_MOVE -> underWay(session, task, "play.yourMove");
            case WAITING, THEIR_MOVE -> underWay(session, task, "play.theirMove");
            case WON -> new Headline(Value.win(side, 0), Message.of("play.won"), endingOr(session, task));
            case LOST -> new Headline(Value.win(side.other(), 0), Message.of("play.lost"), endingOr(session, task));
            case UNDECIDED ->
                new Headline(
                        Value.UNDECIDED,
                        Phrases.verdict(board, Value.UNDECIDED),
                        endingOr(session, Message.of("play.repetition")));
            case SOLVED ->
                new Headline(
                        Value.win(side, 0), Message.of("puzzle.solved"), endingOr(session, Message.of("puzzle.held")));
            case FAILED -> plain("puzzle.failed", Message.of("puzzle.outOfReach", task));
            case IMPOSSIBLE -> plain("puzzle.impossible", Message.of("puzzle.outOfReach", task));
        };
    }

    private static Headline underWay(Session session, Message task, String turnKey) {
        Challenge challenge = session.match().challenge();
        Study study = session.desk().study();
        Value goal = challenge.goal();
        Message turn = Message.of(turnKey);
        if (study.at() > 0 && session.match().awaitsUser()) {
            turn = Message.of(
                    "play.replied",
                    Phrases.move(study.board().arena(), study.moves().get(study.at() - 1)));
        }
        if (goal == null) {
            return new Headline(null, task, turn);
        }
        Message progress =
                Message.of("puzzle.progress", turn, study.at(), goal.decided() ? goal.plies() : Match.PLIES_TO_HOLD);
        return challenge.title().isEmpty()
                ? new Headline(null, task, progress)
                : new Headline(
                        null, Message.of("verbatim", challenge.title()), Message.of("puzzle.task", task, progress));
    }

    private static Message endingOr(Session session, Message otherwise) {
        Position position = session.desk().study().position();
        Ending ending = session.game().ending(position);
        return ending == null ? otherwise : Phrases.ending(session.desk().board(), position, ending);
    }

    private static Headline plain(String key, @Nullable Message detail) {
        return new Headline(null, Message.of(key), detail);
    }
}
