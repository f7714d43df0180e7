package cordon.app.board;

import cordon.app.Hand;
import cordon.app.Hand.Spot;
import java.util.function.IntConsumer;

/** A hand that only taps cells. */
final class TapHand implements Hand {
    private final IntConsumer tap;

    TapHand(IntConsumer tap) {
        this.tap = tap;
    }

    @Override
    public boolean press(Spot spot) {
        return false;
    }

    @Override
    public void drag(Spot spot) {}

    @Override
    public void release(Spot spot) {
        if (spot.cell() != NO_CELL) {
            tap.accept(spot.cell());
        }
    }

    @Override
    public void drop() {}

    @Override
    public int selected() {
        return NO_CELL;
    }
}
