package cordon.work;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import cordon.solve.Method;
import cordon.work.wire.Packet;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EngineTest {
    private double millis;

    @Test
    void warmingUpPostsNothingAndLeavesTheKeptTable() {
        List<Packet> posted = new ArrayList<>();
        Engine engine = new Engine(posted::add, () -> millis += 1000);
        TableKey key = TableKey.of(Engine.openBoard(5), Method.BITS);
        Engine.Kept kept = engine.keep(key);
        posted.clear();
        engine.warmUp();
        assertEquals(List.of(), posted);
        assertSame(kept, engine.keep(key));
    }
}
