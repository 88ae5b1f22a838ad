package knightwalk;

/** What is added to a solution to count its steps, or to find where it overflows. */
public class Steps {
    public static long kwStepsLeft;
    public static long[] kwCounts = new long[200];

    public static void kwTick(int block) {
        kwCounts[block]++;
        if (--kwStepsLeft < 0) throw new Error("too many steps", null, false, false) {};
    }

    public static int kwAdd(int a, int b) { return Math.addExact(a, b); }
    public static long kwAdd(long a, long b) { return Math.addExact(a, b); }
    public static float kwAdd(float a, float b) { return a + b; }
    public static double kwAdd(double a, double b) { return a + b; }
    public static int kwMultiply(int a, int b) { return Math.multiplyExact(a, b); }
    public static long kwMultiply(long a, long b) { return Math.multiplyExact(a, b); }
    public static float kwMultiply(float a, float b) { return a * b; }
    public static double kwMultiply(double a, double b) { return a * b; }
}
