package cordon.game;

/**
 * The rules that one side plays by, whatever the arena.
 *
 * @param moves on a grid; on a graph a piece follows an edge
 * @param home on a grid, besides any painted goals
 */
public record SideRules(MovePattern moves, boolean mayStay, Home home, Contact contact) {
    public SideRules withMoves(MovePattern changed) {
        return new SideRules(changed, mayStay, home, contact);
    }

    public SideRules withMayStay(boolean changed) {
        return new SideRules(moves, changed, home, contact);
    }

    public SideRules withHome(Home changed) {
        return new SideRules(moves, mayStay, changed, contact);
    }

    public SideRules withContact(Contact changed) {
        return new SideRules(moves, mayStay, home, changed);
    }
}
