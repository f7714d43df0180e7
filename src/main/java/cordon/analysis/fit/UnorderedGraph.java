package cordon.analysis.fit;

import cordon.game.Position;
import cordon.solve.scalar.Positions;

/** The positions as the solvers number them. */
record UnorderedGraph(Positions positions) implements PositionGraph {
    @Override
    public int numbers() {
        return positions.count();
    }

    @Override
    public boolean has(int number) {
        return true;
    }

    @Override
    public int number(Position position) {
        return positions.number(position);
    }

    @Override
    public int colourSum(int number, Colouring colours) {
        Position position = positions.position(number);
        int sum = position.turn().ordinal() + colours.runner()[position.runner()];
        for (int guard : position.guards()) {
            sum += colours.guards()[guard];
        }
        return sum;
    }

    @Override
    public int[] newList() {
        return positions.newList();
    }

    @Override
    public int successors(int number, int[] list) {
        return positions.successors(number, list);
    }
}
