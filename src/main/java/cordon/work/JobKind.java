package cordon.work;

import cordon.work.wire.In;

/** Every job that a worker can be sent. */
public enum JobKind {
    HEAT_MAP,
    BARS,
    EXAMPLE,
    OPPONENT,
    SEARCH,
    COP_START,
    COST,
    LINE,
    VERIFY,
    PASTE,
    READ,
    VERDICTS,
    CENSUSES,
    SHARE,
    OPEN_INPUT,
    COMPARE,
    COMPARE_LINES,
    COPS_FILE,
    TOKEN_PASTE,
    SHRINK,
    SUITE;

    Job<?> read(In in) {
        return switch (this) {
            case HEAT_MAP -> HeatMapJob.read(in);
            case BARS -> BarsJob.read(in);
            case EXAMPLE -> ExampleJob.read(in);
            case OPPONENT -> OpponentJob.read(in);
            case SEARCH -> SearchJob.read(in);
            case COP_START -> CopStartJob.read(in);
            case COST -> CostJob.read(in);
            case LINE -> LineJob.read(in);
            case VERIFY -> VerifyJob.read(in);
            case PASTE -> PasteJob.read(in);
            case READ -> ReadJob.read(in);
            case VERDICTS -> VerdictsJob.read(in);
            case SHARE -> ShareJob.read(in);
            case CENSUSES -> CensusesJob.read(in);
            case OPEN_INPUT -> OpenInputJob.read(in);
            case COMPARE -> CompareJob.read(in);
            case COMPARE_LINES -> CompareLinesJob.read(in);
            case COPS_FILE -> CopsFileJob.read(in);
            case TOKEN_PASTE -> TokenPasteJob.read(in);
            case SHRINK -> ShrinkJob.read(in);
            case SUITE -> SuiteJob.read(in);
        };
    }
}
