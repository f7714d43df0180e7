package cordon.format.link;

import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Preset;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.game.Study;

/** A study as a link. The board comes last, so a link that is cut short anywhere is seen to be damaged. */
public final class StudyLink {
    private StudyLink() {}

    public static String write(Study study) {
        return write(study, new Fields());
    }

    /** Writes the study after other fields. */
    public static String write(Study study, Fields fields) {
        Board board = study.board();
        fields.put("game", board.preset().id());
        if (board.rules().starts() != board.preset().rules().starts()) {
            fields.put("starts", board.rules().starts());
        }
        MoveFields.write(study, fields);
        GridFields.write(board, (Grid) board.arena(), fields);
        return fields.write();
    }

    public static Study read(String link) {
        return read(Fields.parse(link));
    }

    public static Study read(Fields fields) {
        Preset preset = preset(fields.require("game"));
        Side starts = fields.take("starts", Side.values());
        Rules rules = starts == null ? preset.rules() : preset.rules().withStarts(starts);
        Study study = MoveFields.read(GridFields.read(preset, rules, fields), fields);
        fields.finish();
        return study;
    }

    private static Preset preset(String id) {
        for (Preset preset : Preset.ALL) {
            if (preset.id().equals(id)) {
                return preset;
            }
        }
        throw Fields.badValue("game", id);
    }
}
