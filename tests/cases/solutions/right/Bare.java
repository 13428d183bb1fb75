import java.util.List;

public String rookBishopAttack(String rook, String bishop) {
    int files = Math.abs(rook.charAt(0) - bishop.charAt(0)), ranks = Math.abs(rook.charAt(1) - bishop.charAt(1));
    return files * ranks == 0 ? "rook" : files == ranks ? "bishop" : "neither";
}
