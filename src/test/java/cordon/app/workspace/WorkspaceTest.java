package cordon.app.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest {
    private static final String BLANK = "";
    private static final ItemFormat<String> NOTES = new ItemFormat<>() {
        @Override
        public String tab() {
            return "notes";
        }

        @Override
        public Map<String, String> write(String work) {
            return Map.of("text", work);
        }

        @Override
        public String read(Map<String, String> content) {
            if (!content.containsKey("text")) {
                throw new Refusal(Message.of("link.newer"));
            }
            return content.get("text");
        }
    };

    private final MemoryItems stored = new MemoryItems();

    /** What the user has left behind, and has not changed or deleted since. */
    private final Set<String> left = new HashSet<>();

    private OpenItem<String> visit() {
        return visit(stored.workspace());
    }

    private static OpenItem<String> visit(Workspace workspace) {
        OpenItem<String> item = new OpenItem<>(workspace, NOTES, () -> BLANK, () -> {});
        item.markSeen();
        return item;
    }

    private static List<String> texts(List<Item> items) {
        return items.stream().map(item -> item.content().get("text")).toList();
    }

    /** A browser tab, with a plain model of its undo history. */
    private final class BrowserTab {
        /** What an action showed, and whether it turned to another item. */
        private record Action(String work, boolean turned) {}

        private final List<Action> actions = new ArrayList<>();
        private int at;
        private OpenItem<String> item = visit();

        BrowserTab() {
            actions.add(new Action(item.work(), true));
        }

        void act(Random random, String fresh) {
            List<Item> items = item.items();
            Item some = items.isEmpty() ? null : items.get(random.nextInt(items.size()));
            switch (random.nextInt(10)) {
                case 0, 1 -> did(new Action(fresh, false), () -> item.edit(fresh));
                case 2 ->
                    did(
                            new Action(fresh, true),
                            () -> item.start(fresh, random.nextBoolean() ? Origin.USER : Origin.ELSEWHERE));
                case 3 -> did(new Action(fresh, false), () -> stroke(fresh));
                case 4, 5 -> travel(at - 1, item::undo);
                case 6 -> travel(at + 1, item::redo);
                case 7 -> reload();
                default -> {
                    if (some != null && !NOTES.read(some.content()).equals(item.work())) {
                        did(new Action(NOTES.read(some.content()), true), () -> item.open(some));
                    }
                }
            }
            assertEquals(actions.get(at).work(), item.work());
            assertEquals(List.of(at > 0, at < actions.size() - 1), List.of(item.canUndo(), item.canRedo()));
        }

        private void stroke(String last) {
            item.beginStroke();
            item.edit(last + " begun");
            item.edit(last);
            item.endStroke();
        }

        private void did(Action action, Runnable command) {
            leave(action.turned());
            actions.subList(++at, actions.size()).clear();
            actions.add(action);
            command.run();
        }

        private void travel(int to, Runnable command) {
            if (to >= 0 && to < actions.size()) {
                leave(actions.get(Math.max(at, to)).turned());
                at = to;
            }
            command.run();
        }

        private void leave(boolean turned) {
            if (turned) {
                left.add(item.work());
            } else {
                left.remove(item.work());
            }
        }

        private void reload() {
            OpenItem<String> before = item;
            item = new OpenItem<>(stored.workspace(), NOTES, () -> BLANK, () -> {});
            item.openLink(before.work(), before.id());
            item.markSeen();
            actions.clear();
            actions.add(new Action(before.work(), true));
            at = 0;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void randomActionsAndReloadsInTwoBrowserTabsLoseNothingAndUndoExactly(int seed) {
        Random random = new Random(seed);
        List<BrowserTab> tabs = List.of(new BrowserTab(), new BrowserTab());
        for (int step = 0; step < 500; step++) {
            tabs.get(random.nextInt(2)).act(random, "work " + step);
            // Each browser tab hears that the other has written.
            tabs.forEach(tab -> tab.item.keepApart());
            Set<String> lost = new HashSet<>(left);
            tabs.forEach(tab -> lost.add(tab.item.work()));
            lost.remove(BLANK);
            texts(stored.all()).forEach(lost::remove);
            assertEquals(Set.of(), lost, "step " + step);
        }
        assertTrue(left.size() > 31);
    }

    @Test
    void editingMakesNoNewItems() {
        OpenItem<String> item = visit();
        List.of("a", "b", "c").forEach(item::edit);
        item.undo();
        visit().edit("d");
        assertEquals(List.of("d"), texts(stored.all()));
    }

    @Test
    void aBrowserTabThatHasNotHeardOfAnothersChangeDoesNotOverwriteIt() {
        OpenItem<String> first = visit();
        first.edit("shared");
        visit().edit("theirs");
        first.edit("mine");
        assertEquals(List.of("mine", "theirs"), texts(first.items()));
    }

    @Test
    void anItemThatCannotBeReadIsPassedOverAndKept() {
        Item newer = new Item("x", "notes", "", 5, true, Map.of("future", "1"));
        stored.put(newer);
        visit().edit("mine");
        assertEquals(newer, stored.get("x"));
        assertEquals("mine", visit().work());
    }

    @Test
    void fullStorageWarnsOnceAndKeepsBothTheStoredAndTheNewVersion() {
        List<Message> warnings = new ArrayList<>();
        OpenItem<String> item = visit(stored.workspace(warnings::add));
        item.edit("stored");
        stored.setFull(true);
        item.edit("held");
        item.edit("held still");
        assertEquals(List.of(Message.of("storage.full")), warnings);
        assertEquals(List.of("held still", "stored"), texts(item.items()));
        stored.setFull(false);
        item.edit("stored again");
        assertEquals("stored again", visit().work());
    }

    @Test
    void importingAddsWhatIsNewAndReplacesNothing() {
        OpenItem<String> item = visit();
        item.edit("exported");
        item.workspace().rename(item.id(), " Mine ");
        List<Item> exported = item.workspace().all();
        assertEquals(0, item.workspace().add(exported));
        item.edit("changed since");
        assertEquals(1, item.workspace().add(exported));
        assertEquals(List.of("changed since", "exported"), texts(item.items()));
        assertEquals(
                List.of("Mine", "Mine"), item.items().stream().map(Item::name).toList());
    }
}
