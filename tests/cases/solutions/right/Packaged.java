package puzzles.daily;

import java.util.List;

public class RookAgainstBishop {
    private static String rookBishopAttack(String rook, String bishop) {
        int files = Math.abs(rook.charAt(0) - bishop.charAt(0)), ranks = Math.abs(rook.charAt(1) - bishop.charAt(1));
        System.out.print(List.of(files, ranks)); // 距离
        return files * ranks == 0 ? "rook" : files == ranks ? "bishop" : "neither";
    }

    public static void main(String[] args) {
        System.out.println(rookBishopAttack("A1", "A5"));
    }
}
