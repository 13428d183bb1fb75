// Runs a learner's Java file on the cases. docs/architecture.md has the protocol.
class RayboardDriver {
    static final java.io.PrintStream REPLIES = System.out;
    static final String MARK = System.getenv("RAYBOARD_MARK");

    static void reply(String kind, String text) {
        REPLIES.print(MARK + kind + " " + text.replace('\n', '\037') + "\n");
        REPLIES.flush();
    }

    /** Replies with an error. Java has no code for the system's errors, only a class and the system's words. */
    static void tell(String kind, Throwable error) {
        while (error.getCause() != null) error = error.getCause();
        if (error instanceof java.io.IOException) {
            boolean isDenied = error instanceof java.nio.file.AccessDeniedException || error.toString().contains("Permission denied");
            reply("code", isDenied ? "EACCES" : "ENOENT");
        }
        reply(kind, describe(error));
    }

    static String describe(Throwable error) {
        String text = error.toString().replaceFirst("^java[.]lang[.]", "");
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("solution.java".equals(frame.getFileName())) {
                return text + " (solution.java:" + frame.getLineNumber() + ")";
            }
        }
        return text;
    }

    /** The class that holds the function. It may be nested in another. */
    static Class<?> owner(java.io.File folder) throws Exception {
        // By the listing, as Windows and macOS take solution.class for Solution.class.
        java.util.List<String> files = java.util.Arrays.asList(folder.list());
        // A compact file's class is named after the file.
        String name = !"@OWNER@".isEmpty() ? "@OWNER@" : files.contains("solution.class") ? "solution" : "Solution";
        String[] nested = folder.list((unused, file) -> file.endsWith("$" + name + ".class"));
        boolean isNested = nested.length > 0 && !files.contains(name + ".class");
        return Class.forName(isNested ? nested[0].replace(".class", "") : name);
    }

    /** What makes instances. Beside a top-level main, a class is an inner one, and needs its outer one. */
    static java.util.concurrent.Callable<Object> maker(Class<?> made) throws Exception {
        boolean isInner = made.isMemberClass() && !java.lang.reflect.Modifier.isStatic(made.getModifiers());
        Class<?>[] outer = isInner ? new Class<?>[] {made.getEnclosingClass()} : new Class<?>[0];
        java.lang.reflect.Constructor<?> constructor = made.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        Object[] given = isInner ? new Object[] {maker(outer[0]).call()} : new Object[0];
        return () -> constructor.newInstance(given);
    }

    /** The overload that takes the site's types, or null. */
    static java.lang.reflect.Method find(Class<?> owner) {
        Class<?>[] types = "@ARGUMENTS@".equals("grid") ? new Class<?>[] {char[][].class}
            : "@ARGUMENTS@".equals("squares") ? new Class<?>[] {String.class, String.class}
            : new Class<?>[] {int[][].class, int[].class};
        java.lang.reflect.Method found = null;
        for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
            Class<?>[] taken = method.getParameterTypes();
            boolean fits = method.getName().equals("@FUNCTION@") && taken.length == types.length;
            for (int index = 0; fits && index < types.length; index++) fits = taken[index].isAssignableFrom(types[index]);
            if (fits && (found == null || java.util.Arrays.equals(taken, types))) found = method;
        }
        return found;
    }

    static Object[] arguments(String text) {
        if ("@ARGUMENTS@".equals("squares")) return new Object[] {text.substring(0, 2), text.substring(2)};
        if ("@ARGUMENTS@".equals("grid")) {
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
        if (value instanceof String) return '"' + value.toString().replaceAll("[\"\\\\]", "\\\\$0") + '"';
        if (!value.getClass().isArray()) return encode("<" + value.getClass().getSimpleName() + " " + value + ">");
        java.util.StringJoiner items = new java.util.StringJoiner(",", "[", "]");
        for (int index = 0; index < java.lang.reflect.Array.getLength(value); index++) {
            items.add(encode(java.lang.reflect.Array.get(value, index)));
        }
        return items.toString();
    }

    /** The cases of one batch, once it is there. Gives up if rayboard has gone. */
    static java.util.List<String> batch(int number) throws Exception {
        java.io.File file = new java.io.File(System.getenv("RAYBOARD_SCRATCH"), "cases-" + number + ".txt");
        for (long end = System.currentTimeMillis() + 10_000; !file.exists(); Thread.sleep(1)) {
            if (System.currentTimeMillis() > end) System.exit(0);
        }
        return java.nio.file.Files.readAllLines(file.toPath());
    }

    public static void main(String[] folder) {
        String failure = "fatal";
        try {
            reply("started", "");
            java.lang.reflect.Method method = find(owner(new java.io.File(folder[0])));
            if (method == null) {
                reply("misfit", "no @FUNCTION@ takes the puzzle's arguments");
                return;
            }
            method.setAccessible(true);
            boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
            java.util.concurrent.Callable<Object> maker = isStatic ? () -> null : maker(method.getDeclaringClass());
            reply("ready", "");
            failure = "error";
            for (int number = 0; ; number++) {
                for (String text : batch(number)) {
                    try {
                        reply("answer", encode(method.invoke(maker.call(), arguments(text))));
                    } catch (java.lang.reflect.InvocationTargetException error) {
                        if (error.getCause() instanceof OutOfMemoryError) throw error;
                        tell("error", error);
                    }
                }
            }
        } catch (Throwable error) {
            tell(error instanceof ExceptionInInitializerError ? "error" : failure, error);
        }
    }
}
