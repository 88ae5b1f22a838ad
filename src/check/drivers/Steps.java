package knightwalk;

/** Stops an edited solution that would run for too long. */
public class Steps {
    public static long left;

    public static void kwTick(long count) {
        if ((left -= count) < 0) throw new Error("too many steps", null, false, false) {};
    }
}
