package cordon.problem.cops;

import cordon.analysis.CopNumber;
import cordon.problem.Tally;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;

/** Counts graphs by their cop number. */
final class CopTally implements Tally {
    @Override
    public List<Message> labels() {
        List<Message> labels = new ArrayList<>();
        for (int cops = 0; cops <= CopNumber.MOST_COPS; cops++) {
            labels.add(Message.of("contest.tally.cops", cops));
        }
        labels.add(Message.of("contest.tally.more"));
        return labels;
    }

    @Override
    public int classOf(String answer) {
        return CopSolver.cops(answer);
    }
}
