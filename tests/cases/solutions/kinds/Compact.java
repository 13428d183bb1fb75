class Gaps {
    int of(String a, String b, int at) { return Math.abs(a.charAt(at) - b.charAt(at)); }
}

String rookBishopAttack(String a, String b) {
    var files = new AtomicInteger(new Gaps().of(a, b, 0));
    int ranks = new Gaps().of(a, b, 1);
    return files.get() * ranks == 0 ? "rook" : files.get() == ranks ? "bishop" : "neither";
}

void main() {
    IO.println(LocalDate.EPOCH);
}
