package cordon.web.board;

import cordon.analysis.Appraisal;
import cordon.app.board.Design;
import cordon.app.board.Session;
import cordon.app.board.WhatIf;
import cordon.game.Grid;
import cordon.text.Message;
import cordon.web.dom.El;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How far the what-if overlay has come, and its question when it would take long. */
final class WhatIfView implements View {
    private final Session session;
    private final WhatIf whatIf;

    WhatIfView(Session session) {
        this.session = session;
        whatIf = session.whatIf();
        El.id("what-if-start").onClick(whatIf::start);
        El.id("what-if-stop").onClick(whatIf::stop);
    }

    @Override
    public void render() {
        if (!session.shows(Design.WHAT_IF)) {
            return;
        }
        List<WhatIf.Outcome> outcomes = whatIf.outcomes();
        boolean running = !whatIf.waiting() && outcomes.size() < whatIf.size();
        El.id("what-if-start").shown(whatIf.waiting());
        El.id("what-if-running").shown(running);
        El.id("what-if-progress").progress(outcomes.size() / (double) Math.max(1, whatIf.size()));
        El.id("what-if-status").textOrHide(running ? null : status(outcomes));
    }

    private @Nullable Message status(List<WhatIf.Outcome> outcomes) {
        Appraisal appraisal = session.appraisal();
        if (!(session.desk().board().arena() instanceof Grid)) {
            return Message.of("design.needsGrid");
        }
        if (appraisal == null) {
            return Message.of("design.needsVerdict");
        }
        if (whatIf.waiting()) {
            return whatIf.failure() != null
                    ? whatIf.failure()
                    : Message.of("whatIf.ask", whatIf.size(), (int) whatIf.seconds() + 1);
        }
        int flips = 0;
        int shifts = 0;
        for (WhatIf.Outcome outcome : outcomes) {
            if (outcome.value().winner() != appraisal.value().winner()) {
                flips++;
            } else if (!outcome.value().equals(appraisal.value())) {
                shifts++;
            }
        }
        return outcomes.isEmpty() ? null : Message.of("whatIf.summary", outcomes.size(), flips, shifts);
    }
}
