package cordon.app;

import java.util.ArrayDeque;
import java.util.Deque;

/** An immutable value that changes over time, with undo and redo. */
public final class History<T> {
    private static final int DEPTH = 500;

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();
    private T present;

    public History(T first) {
        present = first;
    }

    public T present() {
        return present;
    }

    /** Takes a step that can be undone. */
    public void advance(T next) {
        if (past.size() == DEPTH) {
            past.removeLast();
        }
        past.push(present);
        future.clear();
        present = next;
    }

    /** Changes the present within the same step. */
    public void amend(T changed) {
        present = changed;
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        if (canUndo()) {
            future.push(present);
            present = past.pop();
        }
    }

    public void redo() {
        if (canRedo()) {
            past.push(present);
            present = future.pop();
        }
    }
}
