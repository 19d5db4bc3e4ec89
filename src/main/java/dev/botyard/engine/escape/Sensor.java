package dev.botyard.engine.escape;

/** What a script is told before each move. {@link Words#of} gives the name that it reads. */
public enum Sensor {
    X_DIR("`east`, `west` or 0: the way to the stairs."),
    Y_DIR("`south`, `north` or 0: the way to the stairs."),
    SENSE_N(inLine("north")),
    SENSE_NE(inQuarter("north", "east")),
    SENSE_E(inLine("east")),
    SENSE_SE(inQuarter("south", "east")),
    SENSE_S(inLine("south")),
    SENSE_SW(inQuarter("south", "west")),
    SENSE_W(inLine("west")),
    SENSE_NW(inQuarter("north", "west")),
    JUNK_N(heap("north")),
    JUNK_NE(heap("northeast")),
    JUNK_E(heap("east")),
    JUNK_SE(heap("southeast")),
    JUNK_S(heap("south")),
    JUNK_SW(heap("southwest")),
    JUNK_W(heap("west")),
    JUNK_NW(heap("northwest")),
    LEVEL("The level, from 1."),
    NUMBOTS("The robots left on this level.");

    private final String description;

    Sensor(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    private static String inLine(String way) {
        return "The distance to the nearest robot due " + way + ", or 0 for none.";
    }

    private static String inQuarter(String one, String other) {
        return "The distance to the nearest robot anywhere between due " + one + " and due " + other
                + ", or 0 for none.";
    }

    private static String heap(String way) {
        return "1 if the next cell to the " + way + " holds a heap, else 0.";
    }
}
