package cordon.cli.judge;

import cordon.cli.judge.process.Execution;

/** A contestant's program, which starts afresh on each input. */
@FunctionalInterface
public interface Program {
    Execution run(String input);
}
