package cordon.problem.p9169;

import cordon.contest.Referee;
import cordon.contest.compare.Attempt;
import cordon.game.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Finds the mistakes that fit a program's answers. Boards with no line in the output take no part. */
final class Diagnosis {
    private static final int SQUARE_WITNESSES = 3;

    private final Referee referee;

    private final List<Attempt> wrong = new ArrayList<>();

    private final List<Attempt> right = new ArrayList<>();

    private Diagnosis(List<Attempt> attempts, Referee referee) {
        this.referee = referee;
        for (Attempt attempt : attempts) {
            if (attempt.printed() != null) {
                (attempt.wrong() ? wrong : right).add(attempt);
            }
        }
    }

    /**
     * All that fit, causes before symptoms. There are none unless some printed answer is wrong.
     *
     * @param attempts smallest first, so that a misread rule that does not fit is ruled out on cheap boards
     */
    static List<PawnMistake> of(List<Attempt> attempts, Referee referee) {
        Diagnosis diagnosis = new Diagnosis(attempts, referee);
        List<PawnMistake> fitting = new ArrayList<>();
        for (PawnMistake mistake : PawnMistake.values()) {
            if (!diagnosis.wrong.isEmpty() && diagnosis.fits(mistake)) {
                fitting.add(mistake);
            }
        }
        return fitting;
    }

    private boolean fits(PawnMistake mistake) {
        Predicate<Attempt> misreported = each -> mistake.misreport(each.truth()).equals(each.claim());
        return switch (mistake) {
            case ROUNDS, WINNER_SWAPPED, ALL_TIE -> everyLine(misreported);
            case OFF_BY_ONE -> everyLine(misreported) || everyLine(Diagnosis::onePlyShort);
            case DEPTH_LIMIT -> fits(PawnMistake.FALSE_TIE) && wrong.size() >= 2 && cutOffAtOneDepth();
            case LEFT_OVER_STATE -> answersOneBoardTwoWays();
            case WRONG_LENGTH -> all(wrong, Diagnosis::rightWinner);
            case FALSE_TIE -> all(wrong, each -> Value.UNDECIDED.equals(each.claim()));
            case ONE_COLUMN -> all(wrong, each -> each.grid().columns() == 1);
            case NOT_SQUARE -> squares(wrong) == 0 && squares(right) >= SQUARE_WITNESSES;
            default ->
                everyLine(each -> referee.verdict(mistake.misread(each.board())).equals(each.claim()));
        };
    }

    private boolean everyLine(Predicate<Attempt> reproduced) {
        return all(wrong, reproduced) && all(right, reproduced);
    }

    private static boolean all(List<Attempt> attempts, Predicate<Attempt> test) {
        for (Attempt attempt : attempts) {
            if (!test.test(attempt)) {
                return false;
            }
        }
        return true;
    }

    private static boolean onePlyShort(Attempt attempt) {
        Value claim = attempt.claim();
        return claim != null && claim.onePlyEarlier().equals(attempt.truth());
    }

    private static boolean rightWinner(Attempt attempt) {
        Value claim = attempt.claim();
        return claim != null && claim.winner() == attempt.truth().winner();
    }

    private boolean cutOffAtOneDepth() {
        int deepest = -1;
        for (Attempt attempt : right) {
            deepest = attempt.truth().decided()
                    ? Math.max(deepest, attempt.truth().plies())
                    : deepest;
        }
        int limit = deepest;
        return limit >= 0 && all(wrong, each -> each.truth().plies() > limit);
    }

    private boolean answersOneBoardTwoWays() {
        Map<List<Object>, Attempt> seen = new HashMap<>();
        return !everyLine(each -> {
            Attempt earlier = seen.put(List.of(each.run(), each.board()), each);
            return earlier == null || Objects.equals(earlier.claim(), each.claim());
        });
    }

    private static int squares(List<Attempt> attempts) {
        int count = 0;
        for (Attempt attempt : attempts) {
            count += attempt.grid().rows() == attempt.grid().columns() ? 1 : 0;
        }
        return count;
    }
}
