package cordon.problem.neerc2016g;

import cordon.contest.Referee;
import cordon.contest.compare.Comparison;
import cordon.problem.TokenProblem;
import cordon.text.Message;
import cordon.token.TokenGame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Game on Graph, NEERC 2016 G: one player loves endless play, and the other hates it. */
public final class EndlessPlay implements TokenProblem {
    public static final EndlessPlay PROBLEM = new EndlessPlay();

    private EndlessPlay() {}

    @Override
    public String id() {
        return "neerc2016g";
    }

    @Override
    public TokenGame.Payoff payoff() {
        return TokenGame.Payoff.OUTCOME;
    }

    @Override
    public int linesPerCase() {
        return 2;
    }

    @Override
    public Comparison compare(String input, String output, List<String> answers, Referee referee) {
        return Comparison.ofLines(answers, output, true);
    }

    @Override
    public Message lineName(int line, @Nullable String answer) {
        return Message.of(line == 0 ? "contest.case.gennady" : "contest.case.georgiy");
    }
}
