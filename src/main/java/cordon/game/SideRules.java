package cordon.game;

/** The rules that one side plays by, whatever the arena. */
public record SideRules(MovePattern moves, Home home, Contact contact) {
    public SideRules withMoves(MovePattern changed) {
        return new SideRules(changed, home, contact);
    }

    public SideRules withContact(Contact changed) {
        return new SideRules(moves, home, changed);
    }
}
