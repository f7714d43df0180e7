package cordon.work;

import cordon.work.wire.In;

/** Every job that a worker can be sent. */
public enum JobKind {
    READ,
    VERDICTS,
    CENSUSES,
    OPEN_INPUT,
    COMPARE,
    SHRINK,
    SUITE;

    Job<?> read(In in) {
        return switch (this) {
            case READ -> ReadJob.read(in);
            case VERDICTS -> VerdictsJob.read(in);
            case CENSUSES -> CensusesJob.read(in);
            case OPEN_INPUT -> OpenInputJob.read(in);
            case COMPARE -> CompareJob.read(in);
            case SHRINK -> ShrinkJob.read(in);
            case SUITE -> SuiteJob.read(in);
        };
    }
}
