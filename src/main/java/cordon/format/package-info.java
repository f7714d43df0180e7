/**
 * Text in and out: the contests' formats, read as people really bring them. A reader says what it assumed, and refuses
 * what is ambiguous with the line, the board and the cause.
 */
@NullMarked
package cordon.format;

import org.jspecify.annotations.NullMarked;
