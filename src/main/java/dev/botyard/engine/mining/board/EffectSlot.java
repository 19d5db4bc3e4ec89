package dev.botyard.engine.mining.board;

import dev.botyard.engine.mining.Effect;
import dev.botyard.engine.mining.EffectKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one effect of a family that a robot in play may hold. */
final class EffectSlot {
    private @Nullable EffectKind kind;
    private int movementsLeft;

    void copy(EffectSlot other) {
        kind = other.kind;
        movementsLeft = other.movementsLeft;
    }

    /** Returns the effect that this one replaces, if any. */
    @Nullable
    EffectKind hold(EffectKind newKind, int movements) {
        EffectKind replaced = kind;
        kind = newKind;
        movementsLeft = movements;
        return replaced;
    }

    /** Returns the effect that this movement ends, if any. */
    @Nullable
    EffectKind countMovement() {
        if (kind == null || --movementsLeft > 0) {
            return null;
        }
        EffectKind ended = kind;
        kind = null;
        return ended;
    }

    /** What prices are multiplied by once some more movements have been made. */
    int priceFactorAfter(int movements) {
        if (kind == null || movements >= movementsLeft) {
            return 1;
        }
        return switch (kind) {
            case MOVEMENT_BOOST, MINING_BOOST -> 0;
            case MOVEMENT_DRAG, MINING_JAM -> 2;
        };
    }

    int movementsLeftOf(EffectKind wanted) {
        return kind == wanted ? movementsLeft : 0;
    }

    void addTo(List<Effect> effects) {
        if (kind != null) {
            effects.add(new Effect(kind, movementsLeft));
        }
    }
}
