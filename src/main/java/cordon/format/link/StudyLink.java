package cordon.format.link;

import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Preset;
import cordon.game.Study;

/** A study as a link. The board comes last, so a link that is cut short anywhere is seen to be damaged. */
public final class StudyLink {
    private StudyLink() {}

    public static String write(Study study) {
        Board board = study.board();
        Fields fields = new Fields().put("game", board.preset().id());
        MoveFields.write(study, fields);
        GridFields.write(board, (Grid) board.arena(), fields);
        return fields.write();
    }

    public static Study read(String link) {
        return read(Fields.parse(link));
    }

    public static Study read(Fields fields) {
        Preset preset = preset(fields.require("game"));
        Study study = MoveFields.read(GridFields.read(preset, preset.rules(), fields), fields);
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
