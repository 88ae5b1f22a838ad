import java.io.*;
import java.lang.reflect.*;
import java.net.*;

/** Calls a solution as LeetCode does, or runs its main. Arguments: the class, the method, and perhaps "versions". */
public class KnightwalkDriver {
    public static void main(String[] args) throws Exception {
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.err;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        if (System.getenv("KNIGHTWALK_PRINT") == null) System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        try {
            replies.print("\n__MARK__\n");
            for (String line; (line = cases.readLine()) != null; ) {
                Object reply = args.length > 2 ? tryVersion(args[0], args[1], line) : answer(args[0], args[1], line);
                replies.print("\n__MARK__ " + reply + "\n");
            }
        } catch (Throwable thrown) {
            while (thrown.getCause() != null) thrown = thrown.getCause();
            replies.println(thrown);
            java.util.Arrays.stream(thrown.getStackTrace())
                .filter(frame -> "solution.java".equals(frame.getFileName()))
                .limit(3)
                .forEach(frame -> replies.println("  at " + frame));
            System.exit(1);
        }
    }

    static Object answer(String owner, String name, String line) throws Exception {
        return name.equals("main") ? run(owner, line) : call(owner, name, line);
    }

    static Object tryVersion(String owner, String name, String line) {
        String[] parts = line.split(" ", 3);
        knightwalk.Steps.left = Long.parseLong(parts[1]);
        try {
            return answer("v" + parts[0] + "." + owner, name, parts[2]);
        } catch (Throwable thrown) {
            return "failed";
        }
    }

    static Object call(String owner, String name, String line) throws Exception {
        Class<?> type = Class.forName(owner);
        Object[] numbers = java.util.Arrays.stream(line.split(" ")).map(Integer::valueOf).toArray();
        for (Method method : type.getDeclaredMethods()) {
            if (!method.getName().equals(name) || method.getParameterCount() != 4) continue;
            method.setAccessible(true);
            Object value = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(type), numbers);
            return value instanceof Number ? (Object) ((Number) value).doubleValue() : "\"" + value + "\"";
        }
        throw new NoSuchMethodException(name);
    }

    static Object create(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> maker = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        maker.setAccessible(true);
        return outer == null ? maker.newInstance() : maker.newInstance(create(outer));
    }

    /** A class loader of its own gives the program new static fields, as a new process would. */
    static String run(String owner, String line) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int start, int length) {
                // Only the end of a flood is kept.
                if (count > 1 << 16) {
                    System.arraycopy(buf, count - 1024, buf, 0, 1024);
                    count = 1024;
                }
                super.write(bytes, start, length);
            }
        };
        System.setIn(new ByteArrayInputStream((line.replace(';', '\n') + "\n").getBytes()));
        System.setOut(new PrintStream(output));
        URL[] classes = {new File("classes").toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
            loader.loadClass("knightwalk.Steps").getField("left").setLong(null, knightwalk.Steps.left);
            Method main = loader.loadClass(owner).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        }
        String text = output.toString().replaceAll("\\s+", " ");
        return text.substring(Math.max(0, text.length() - 1000));
    }
}
