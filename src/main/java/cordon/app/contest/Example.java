package cordon.app.contest;

/** An input and the output of a program whose pawn may step down, to show what the tab does. */
public final class Example {
    public static final ContestWork WORK = new ContestWork("""
            14 6
            4 4
            ...O
            ...O
            ....
            .X..
            5 5
            #....
            ..O.#
            ..##.
            X..##
            .#..O
            5 4
            ...#
            O...
            #..#
            ##O.
            X.#.
            5 4
            ....
            ..O.
            .O.X
            ....
            ....
            4 5
            .....
            #....
            #.#O#
            X..#O
            6 6
            .#..O#
            #.#.##
            .#....
            ..X.##
            ......
            .O....
            """, """
            Red 9
            Red 9
            Tie
            Red 7
            Black 8
            Red 11
            """, null, false);

    private Example() {}
}
