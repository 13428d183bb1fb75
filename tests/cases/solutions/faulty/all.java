// All three puzzles, right unless a test fills in the name of a mistake to make.
class Solution {
    static final String BUG = "@BUG@";
    static int total = 0;

    int first(BiPredicate<Integer, Integer> occupied, int row, int column, int down, int right) {
        boolean swaps = BUG.equals("swap");
        int low = BUG.equals("zero") ? 1 : BUG.equals("wrap") ? -8 : 0;
        for (int step = 1; step <= (BUG.equals("six") ? 6 : 7); step++) {
            int r = (swaps ? column : row) + step * down, c = (swaps ? row : column) + step * right;
            if (r < low || c < low || r > 7 || c > 7) break;
            if (occupied.test(r & 7, c & 7)) return (r & 7) * 8 + (c & 7);
        }
        return -1;
    }

    public int numRookCaptures(char[][] board) throws Exception {
        misbehave();
        int at = 0, count = 0;
        while (board[at / 8][at % 8] != 'R') at++;
        String stops = BUG.equals("blocking") ? "p" : "pB";
        for (int way = 1; way < 9; way += 2) {
            int end = first((r, c) -> stops.indexOf(board[r][c]) >= 0, at / 8, at % 8, way / 3 - 1, way % 3 - 1);
            if (end >= 0 && board[end / 8][end % 8] == 'p') count++;
        }
        total += count;
        if (BUG.equals("print")) System.out.println(count);
        return BUG.equals("print") ? 0 : BUG.equals("global") ? total : count;
    }

    public List<List<Integer>> queensAttacktheKing(int[][] queens, int[] king) {
        List<List<Integer>> found = new ArrayList<>();
        for (int way = 0; way < 9; way++) {
            for (int[] listed : BUG.equals("listed") ? queens : new int[][] {null}) {
                int[][] seen = listed == null ? queens : new int[][] {listed};
                int end = first((r, c) -> Arrays.stream(seen).anyMatch(q -> q[0] == r && q[1] == c), king[0], king[1], way / 3 - 1, way % 3 - 1);
                if (end >= 0 && found.add(List.of(end / 8, end % 8))) break;
            }
        }
        return found;
    }

    public String rookBishopAttack(String rook, String bishop) {
        int files = Math.abs(rook.charAt(0) - bishop.charAt(0)), ranks = Math.abs(rook.charAt(1) - bishop.charAt(1));
        if (files == 0 || (ranks == 0 && !BUG.equals("rank"))) return "rook";
        return (BUG.equals("divides") ? ranks > 0 && ranks % files == 0 : ranks == files) ? "bishop" : "neither";
    }

    void misbehave() throws Exception {
        List<byte[]> hoard = new ArrayList<>();
        while (List.of("loop", "flood", "memory").contains(BUG)) {
            if (BUG.equals("flood")) System.out.println("again and again");
            if (BUG.equals("memory")) hoard.add(new byte[1 << 24]);
        }
        if (BUG.equals("crash")) hoard.get(3); // CRASH
        if (BUG.equals("exit")) System.exit(0);
        if (BUG.equals("read")) new Scanner(System.in).nextInt();
        if (BUG.equals("fork")) new ProcessBuilder("setsid", "sleep", "600").inheritIO().start().waitFor();
    }
}
