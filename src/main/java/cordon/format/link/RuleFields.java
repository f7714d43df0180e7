package cordon.format.link;

import cordon.format.Betza;
import cordon.game.Contact;
import cordon.game.GuardTurn;
import cordon.game.Home;
import cordon.game.MovePattern;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.game.SideRules;
import cordon.text.Refusal;
import java.util.LinkedHashMap;
import java.util.Map;

/** Rules in a link: a field for each way in which they differ from the preset's. */
final class RuleFields {
    private static final String DRAW = "draw";

    private RuleFields() {}

    static void write(Rules rules, Rules preset, Fields fields) {
        if (rules.equals(preset)) {
            return;
        }
        Map<String, String> usual = describe(preset);
        for (Map.Entry<String, String> field : describe(rules).entrySet()) {
            if (!field.getValue().equals(usual.get(field.getKey()))) {
                fields.put(field.getKey(), field.getValue());
            }
        }
    }

    private static Map<String, String> describe(Rules rules) {
        Map<String, String> fields = new LinkedHashMap<>();
        Side undecided = rules.undecidedWinner();
        fields.put("starts", Values.word(rules.starts()));
        fields.put("count", String.valueOf(rules.guardCount()));
        fields.put("turn", Values.word(rules.guardTurn()));
        fields.put("speed", String.valueOf(rules.runnerSpeed()));
        fields.put("stuck-loses", rules.stuckLoses() ? "1" : "0");
        fields.put("undecided", undecided == null ? DRAW : Values.word(undecided));
        for (Side side : Side.values()) {
            SideRules own = rules.of(side);
            String prefix = Values.word(side);
            fields.put(prefix + "-moves", Betza.write(own.moves()));
            fields.put(prefix + "-stay", own.mayStay() ? "1" : "0");
            fields.put(prefix + "-home", Values.word(own.home()));
            fields.put(prefix + "-contact", Values.word(own.contact()));
        }
        return fields;
    }

    static Rules read(Rules preset, Fields fields) {
        String undecided = fields.take("undecided");
        Side undecidedWinner = preset.undecidedWinner();
        if (undecided != null) {
            undecidedWinner = undecided.equals(DRAW) ? null : Values.constant("undecided", undecided, Side.values());
        }
        return new Rules(
                side(Side.RUNNER, preset.runner(), fields),
                side(Side.GUARDS, preset.guards(), fields),
                fields.take("count", 1, Rules.MOST_GUARDS, preset.guardCount()),
                fields.take("turn", GuardTurn.values(), preset.guardTurn()),
                fields.take("starts", Side.values(), preset.starts()),
                fields.take("stuck-loses", preset.stuckLoses()),
                undecidedWinner,
                fields.take("speed", 1, Rules.TOP_SPEED, preset.runnerSpeed()));
    }

    private static SideRules side(Side side, SideRules preset, Fields fields) {
        String prefix = Values.word(side);
        String notation = fields.take(prefix + "-moves");
        MovePattern moves;
        try {
            moves = notation == null ? preset.moves() : Betza.read(notation);
        } catch (Refusal refusal) {
            throw Values.badValue(prefix + "-moves", String.valueOf(notation));
        }
        return new SideRules(
                moves,
                fields.take(prefix + "-stay", preset.mayStay()),
                fields.take(prefix + "-home", Home.values(), preset.home()),
                fields.take(prefix + "-contact", Contact.values(), preset.contact()));
    }
}
