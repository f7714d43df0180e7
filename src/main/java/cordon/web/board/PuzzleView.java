package cordon.web.board;

import cordon.app.Reasons;
import cordon.app.board.Design;
import cordon.app.board.PuzzleDraft;
import cordon.app.board.Session;
import cordon.format.link.ChallengeFields;
import cordon.format.link.StudyLink;
import cordon.game.Challenge;
import cordon.game.Study;
import cordon.text.Message;
import cordon.web.Shell;
import cordon.web.dom.El;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Turns the position in view into a puzzle, to send or to try. */
final class PuzzleView implements View {
    private final Session session;
    private final El title = El.id("puzzle-title").attribute("maxlength", String.valueOf(Challenge.LONGEST_TITLE));

    PuzzleView(Session session, Shell shell, BoardTab tab) {
        this.session = session;
        whenDrafted(
                "puzzle-share",
                (study, challenge) -> shell.share().open(StudyLink.write(study, ChallengeFields.write(challenge))));
        whenDrafted(
                "puzzle-try",
                (study, challenge) -> shell.router().visit(tab, () -> session.challenge(study, challenge)));
    }

    private void whenDrafted(String button, BiConsumer<Study, Challenge> use) {
        El.id(button).onClick(() -> {
            PuzzleDraft draft = draft();
            if (draft != null) {
                use.accept(Study.of(draft.board()), draft.titled(title.value()));
            }
        });
    }

    private @Nullable PuzzleDraft draft() {
        return PuzzleDraft.of(session.desk().study(), session.line());
    }

    @Override
    public void render() {
        if (!session.shows(Design.PUZZLE)) {
            return;
        }
        PuzzleDraft draft = draft();
        El.id("puzzle-form").shown(draft != null);
        El.id("puzzle-none")
                .textOrHide(
                        draft != null
                                ? null
                                : Message.of(session.line() == null ? "design.needsVerdict" : "puzzle.over"));
        if (draft != null) {
            El.id("puzzle-goal")
                    .text(Reasons.goal(draft.board(), draft.board().rules().starts(), draft.goal()));
            El.id("puzzle-unique")
                    .text(Message.of(
                            draft.firstMoves() == 1 ? "puzzle.unique" : "puzzle.notUnique",
                            draft.firstMoves(),
                            draft.choices()));
            El.id("puzzle-skipped").shown(draft.skippedPly());
        }
    }
}
