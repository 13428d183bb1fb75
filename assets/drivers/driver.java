import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; @SOURCE@

// Runs a learner's Java file on the cases. docs/architecture.md has the protocol.
// The file starts on the first line above, so that its line numbers hold.
class RayboardDriver {
    static final java.io.PrintStream REPLIES = System.out;

    static void reply(String kind, String text) {
        REPLIES.print("\036rayboard:" + kind + " " + text.replace('\n', '\037') + "\n");
        REPLIES.flush();
    }

    static String describe(Throwable error) {
        while (error.getCause() != null) error = error.getCause();
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("solution.java".equals(frame.getFileName()) && !frame.getClassName().equals("RayboardDriver")) {
                return error + " (solution.java:" + frame.getLineNumber() + ")";
            }
        }
        return error.toString();
    }

    static java.lang.reflect.Method find() throws Exception {
        java.lang.reflect.Method found = null;
        String[] files = new java.io.File(".").list((folder, file) -> file.endsWith(".class"));
        java.util.Arrays.sort(files);
        for (String file : files) {
            Class<?> owner = Class.forName(file.replace(".class", ""), false, RayboardDriver.class.getClassLoader());
            for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
                boolean fits = method.getName().equals("@FUNCTION@")
                    && method.getParameterCount() == ("@PUZZLE@".equals("rook") ? 1 : 2);
                if (fits && (found == null || owner.getSimpleName().equals("Solution"))) found = method;
            }
        }
        if (found == null) throw new NoSuchMethodException("no @FUNCTION@ takes the puzzle's arguments");
        found.setAccessible(true);
        return found;
    }

    static Object[] arguments(String text) {
        if ("@PUZZLE@".equals("duel")) return new Object[] {text.substring(0, 2), text.substring(2)};
        if ("@PUZZLE@".equals("rook")) {
            char[][] board = new char[8][];
            java.util.Arrays.setAll(board, row -> text.substring(8 * row, 8 * row + 8).toCharArray());
            return new Object[] {board};
        }
        int[][] pairs = new int[text.length() / 2][];
        java.util.Arrays.setAll(pairs, at -> new int[] {text.charAt(2 * at) - '0', text.charAt(2 * at + 1) - '0'});
        return new Object[] {java.util.Arrays.copyOfRange(pairs, 1, pairs.length), pairs[0]};
    }

    static String encode(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
        if (!value.getClass().isArray()) return '"' + value.toString().replaceAll("[\"\\\\]", "\\\\$0") + '"';
        java.util.StringJoiner items = new java.util.StringJoiner(",", "[", "]");
        for (int index = 0; index < java.lang.reflect.Array.getLength(value); index++) {
            items.add(encode(java.lang.reflect.Array.get(value, index)));
        }
        return items.toString();
    }

    public static void main(String[] unused) {
        String failure = "fatal";
        try {
            java.lang.reflect.Method method = find();
            java.lang.reflect.Constructor<?> maker = null;
            if (!java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
                maker = method.getDeclaringClass().getDeclaredConstructor();
                maker.setAccessible(true);
            }
            java.util.List<String> cases = java.nio.file.Files.readAllLines(java.nio.file.Paths.get("cases.txt"));
            reply("ready", "");
            failure = "error";
            for (String text : cases) {
                reply("answer", encode(method.invoke(maker == null ? null : maker.newInstance(), arguments(text))));
            }
        } catch (Throwable error) {
            reply(failure, describe(error));
        }
    }
}
