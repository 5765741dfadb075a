import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

/** A 2048 that reads lines, for `hunt --play` on Windows. Each merge scores half of its due. */
public final class LineGame {
    private static final int SIZE = 4;
    private static final int[] SQUARES = new int[SIZE * SIZE];
    private static int score;

    private LineGame() {
    }

    /** The square that is so far from the side of the key, in that line. */
    private static int square(String key, int line, int depth) {
        int place = "sd".contains(key) ? SIZE - 1 - depth : depth;
        return "ws".contains(key) ? place * SIZE + line : line * SIZE + place;
    }

    private static void tilt(String key, int line) {
        int free = 0;
        int mergeable = 0;
        for (int depth = 0; depth < SIZE; depth++) {
            int tile = SQUARES[square(key, line, depth)];
            SQUARES[square(key, line, depth)] = 0;
            if (tile != 0 && tile == mergeable) {
                SQUARES[square(key, line, free - 1)] = 2 * tile;
                score += tile;
                mergeable = 0;
            } else if (tile != 0) {
                SQUARES[square(key, line, free++)] = tile;
                mergeable = tile;
            }
        }
    }

    private static void addTile() {
        var empty = new Random().ints(0, SQUARES.length).filter(i -> SQUARES[i] == 0);
        SQUARES[empty.findFirst().orElseThrow()] = 2;
    }

    /** Plays until the input ends. */
    public static void main(String[] arguments) {
        Scanner keys = new Scanner(System.in);
        addTile();
        addTile();
        while (true) {
            System.out.println("Score: " + score);
            for (int row = 0; row < SIZE; row++) {
                int[] tiles = Arrays.copyOfRange(SQUARES, row * SIZE, (row + 1) * SIZE);
                System.out.println(Arrays.toString(tiles));
            }
            System.out.print("Your move: ");
            String key = keys.next();
            int[] before = SQUARES.clone();
            for (int line = 0; line < SIZE && key.matches("[wasd]"); line++) {
                tilt(key, line);
            }
            if (!Arrays.equals(before, SQUARES)) {
                addTile();
            }
        }
    }
}
