package knightwalk;

import java.io.*;

/** Java 25's class of this name keeps its first input for ever, and an older Java has none. */
public class IO {
    private static BufferedReader reader;

    public static void print(Object value) { System.out.print(value); }
    public static void println(Object value) { System.out.println(value); }
    public static void println() { System.out.println(); }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    public static String readln() {
        if (reader == null) reader = new BufferedReader(new InputStreamReader(System.in));
        try {
            return reader.readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }
}
