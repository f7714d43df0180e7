package cordon.app.workspace;

import java.util.ArrayDeque;
import java.util.Deque;

/** An immutable value that changes over time, with undo and redo. */
final class UndoHistory<T> {
    private static final int DEPTH = 500;

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();
    private T present;

    UndoHistory(T first) {
        present = first;
    }

    T present() {
        return present;
    }

    /** Takes a step that can be undone. */
    void advance(T next) {
        if (past.size() == DEPTH) {
            past.removeLast();
        }
        past.push(present);
        future.clear();
        present = next;
    }

    /** Changes the present within the same step. */
    void amend(T changed) {
        present = changed;
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !future.isEmpty();
    }

    void undo() {
        if (canUndo()) {
            future.push(present);
            present = past.pop();
        }
    }

    void redo() {
        if (canRedo()) {
            past.push(present);
            present = future.pop();
        }
    }
}
