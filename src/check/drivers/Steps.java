package knightwalk;

/** Stops an edited solution that would run for too long. */
public class Steps {
    public static long left;

    public static void kwTick() {
        if (--left < 0) throw new Error("too many steps", null, false, false) {};
    }
}
