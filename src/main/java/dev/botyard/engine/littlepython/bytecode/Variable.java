package dev.botyard.engine.littlepython.bytecode;

/** A global, a parameter, a local or a function's result. One that holds only numbers is a bare {@code long}. */
final class Variable {
    /** Whether it is a field of the class, and otherwise a local of a method. */
    final boolean isField;

    /** Which field, or which of the method's slots is its first. */
    int place;

    /** How many arrays deep its values are expected to be. See {@link ArrayDepths}. */
    int depth;

    Variable(boolean isField, int place) {
        this.isField = isField;
        this.place = place;
    }

    boolean holdsArrays() {
        return depth > 0;
    }
}
