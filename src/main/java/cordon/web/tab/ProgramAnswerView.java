package cordon.web.tab;

import cordon.app.ProgramAnswer;
import cordon.format.link.AnswerFields;
import cordon.text.Message;
import cordon.web.dom.El;

/** A program's answer beside the right one, in the markup of {@code program-answer.html}. */
public record ProgramAnswerView(String id, ProgramAnswer answer) {
    public void render(boolean allowed) {
        AnswerFields shown = allowed ? answer.inView() : null;
        El row = El.id(id).shown(shown != null);
        if (shown != null) {
            row.find(".yours").text(yours(shown.yours()));
            row.find(".expected").text(Message.of("answer.expected", shown.expected()));
        }
    }

    public static Message yours(String printed) {
        return printed.isEmpty() ? Message.of("answer.missing") : Message.of("answer.yours", printed);
    }
}
