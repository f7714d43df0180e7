package cordon.solve.vector;

import cordon.solve.limit.Memory;
import cordon.solve.vector.kernel.Kernel;
import cordon.solve.vector.kernel.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A memory to work in, and the kernels that have been compiled lately. */
final class Workbench {
    private static final int MOST_KERNELS = 32;

    private final Machine machine;

    /** The one used last comes first. */
    private final List<Compiled> kernels = new ArrayList<>();

    private Machine.@Nullable Heap heap;
    private int pages;

    private static final class Compiled {
        final Shape shape;
        final Machine.Program program;

        /** On the present heap. */
        Machine.@Nullable Instance instance;

        Compiled(Shape shape, Machine.Program program) {
            this.shape = shape;
            this.program = program;
        }
    }

    Workbench(Machine machine) {
        this.machine = machine;
    }

    /** The heap, with room for so many bytes. They may hold junk. */
    Machine.Heap heap(double bytes) {
        if (heap == null) {
            heap = machine.heap();
        }
        if (bytes > (double) pages * Machine.Heap.PAGE) {
            pages = (int) Math.ceil(bytes / Machine.Heap.PAGE);
            heap.reserve(pages);
        }
        return heap;
    }

    Machine.Instance kernel(Shape shape) {
        int index = 0;
        while (index < kernels.size() && !kernels.get(index).shape.equals(shape)) {
            index++;
        }
        Compiled kernel = index < kernels.size()
                ? kernels.remove(index)
                : new Compiled(shape, machine.compile(Kernel.module(shape)));
        kernels.add(0, kernel);
        if (kernels.size() > MOST_KERNELS) {
            kernels.remove(MOST_KERNELS);
        }
        if (kernel.instance == null) {
            kernel.instance = kernel.program.on(heap(0));
        }
        return kernel.instance;
    }

    /** Ends a piece of work. The heap serves the next too, unless it is more than an idle worker may keep. */
    void tidy() {
        if ((double) pages * Machine.Heap.PAGE > Memory.SMALL) {
            giveAway();
        }
    }

    /** Leaves the heap to whoever holds it. */
    void giveAway() {
        heap = null;
        pages = 0;
        for (Compiled kernel : kernels) {
            kernel.instance = null;
        }
    }
}
