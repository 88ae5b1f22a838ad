import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import knightwalk.Steps;

/** Calls a solution as LeetCode does, or runs its main. Arguments: the class, the method, and perhaps "versions". */
public class KnightwalkDriver {
    public static void main(String[] args) throws Exception {
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.err;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        if (System.getenv("KNIGHTWALK_PRINT") == null) System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        try {
            System.out.print("__MARK__");
            replies.print("\n__MARK__\n");
            for (String line; (line = cases.readLine()) != null; ) {
                Object reply = args.length > 2 ? tryVersion(args[0], args[1], line) : answer(args[0], args[1], line);
                if (System.getenv("KNIGHTWALK_WEIGH") != null) reply = weigh(args[0], args[1], line);
                replies.print("\n__MARK__ " + reply + "\n");
            }
        } catch (Throwable thrown) {
            while (thrown.getCause() != null) thrown = thrown.getCause();
            replies.println(thrown);
            java.util.Arrays.stream(thrown.getStackTrace())
                .filter(frame -> "solution.java".equals(frame.getFileName()))
                .limit(3)
                .forEach(frame -> replies.println("  at " + frame.toString().replace("yours.", "")));
            System.exit(1);
        }
    }

    static Object answer(String owner, String name, String line) throws Exception {
        return name.equals("main") ? run(owner, line) : call(owner, name, line);
    }

    /** The most bytes that outlive a collection during a call, beyond those that outlive one after it. */
    static long weigh(String owner, String name, String line) throws Exception {
        Thread calls = new Thread(() -> {
            try {
                while (!Thread.interrupted()) call(owner, name, line);
            } catch (Exception error) {
                System.exit(1);
            }
        });
        calls.start();
        long most = 0;
        for (int sample = 0; sample < 8; sample++, Thread.sleep(2)) most = Math.max(most, inUse());
        calls.interrupt();
        calls.join();
        return Math.max(1, most - inUse());
    }

    static long inUse() {
        System.gc();
        return java.lang.management.ManagementFactory.getMemoryPoolMXBeans().stream()
            .map(pool -> pool.getCollectionUsage())
            .mapToLong(usage -> usage == null ? 0 : usage.getUsed())
            .sum();
    }

    static String tryVersion(String owner, String name, String line) {
        String[] parts = line.split(" ", 3);
        Steps.kwStepsLeft = Long.parseLong(parts[1]);
        java.util.Arrays.fill(Steps.kwCounts, 0);
        StringBuilder reply = new StringBuilder();
        try {
            reply.append(answer("v" + parts[0] + "." + owner, name, parts[2]));
        } catch (Throwable thrown) {
            reply.append("failed");
        }
        int last = Steps.kwCounts.length - 1;
        while (last > 0 && Steps.kwCounts[last] == 0) last--;
        for (int block = 0; block <= last; block++) reply.append(block == 0 ? " @" : ",").append(Steps.kwCounts[block]);
        return reply.toString();
    }

    static Object call(String owner, String name, String line) throws Exception {
        Class<?> type = Class.forName(owner);
        String[] words = line.split(" ");
        for (Method method : type.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (!method.getName().equals(name) || types.length != words.length) continue;
            Object[] numbers = new Object[words.length];
            for (int i = 0; i < words.length; i++) {
                Long number = Long.valueOf(words[i]);
                numbers[i] = types[i] == int.class || types[i] == Integer.class ? (Object) number.intValue() : number;
            }
            Object value = invoke(method, numbers);
            if (method.getReturnType() == void.class) return "nothing";
            return value instanceof Float ? (Object) ((Float) value).doubleValue() : value instanceof Number ? value : "\"" + value + "\"";
        }
        throw new NoSuchMethodException(name);
    }

    static Object invoke(Method method, Object... arguments) throws Exception {
        method.setAccessible(true);
        return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass()), arguments);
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
            Class<?> steps = loader.loadClass("knightwalk.Steps");
            steps.getField("kwStepsLeft").setLong(null, Steps.kwStepsLeft);
            steps.getField("kwCounts").set(null, Steps.kwCounts);
            // From Java 25 on, main may be an instance's, and may take no arguments.
            Class<?> type = loader.loadClass(owner);
            try {
                invoke(type.getDeclaredMethod("main", String[].class), (Object) new String[0]);
            } catch (NoSuchMethodException none) {
                invoke(type.getDeclaredMethod("main"));
            }
        }
        String text = output.toString().replaceAll("\\s+", " ");
        return text.substring(Math.max(0, text.length() - 1000));
    }
}
