package cordon.work;

import cordon.work.wire.In;

/** Every job that a worker can be sent. */
public enum JobKind {
    READ,
    VERDICTS,
    CENSUSES;

    Job<?> read(In in) {
        return switch (this) {
            case READ -> ReadJob.read(in);
            case VERDICTS -> VerdictsJob.read(in);
            case CENSUSES -> CensusesJob.read(in);
        };
    }
}
