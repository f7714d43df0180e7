package cordon.problem;

/** How well a text fits a problem's input, from worst to best. The text may still have mistakes. */
public enum Fit {
    NONE,

    /** Nothing speaks for it, but the problem's messages suit a text that nothing else claims. */
    LAST_RESORT,

    /** It has a character that only this input uses. */
    FAINT,

    /** Its numbers or brackets are laid out like the input's. */
    SHAPE,

    /** It reads as the input, or has a line that only such an input has. */
    STRONG,

    /** It has the problem's own letters, among marks that other problems use too. */
    OWN_LETTERS,

    /** It could be nothing else. */
    CERTAIN
}
