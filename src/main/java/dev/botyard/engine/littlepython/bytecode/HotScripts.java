package dev.botyard.engine.littlepython.bytecode;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import dev.botyard.engine.littlepython.vm.Bytecode;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How much the scripts that were used last have run, and their bytecode. A caller may read a script anew for each piece
 * of work, so they are known by their text. The class of one that drops out is unloaded.
 */
final class HotScripts {
    static final int MOST_COUNTED = 4_096;
    static final int MOST_CLASSES = 256;

    /**
     * A class makes way only once other scripts have run this many operations without it. Otherwise more scripts than
     * there is room for, taking turns, would each be compiled for every turn.
     */
    static final long IDLE_OPERATIONS = 50_000_000_000L;

    /** A hash stands for the text, which may be long and is its owner's secret. */
    record Identity(ByteBuffer hash, PredefinedNames predefined) {
        static Identity of(String source, PredefinedNames predefined) {
            // Not as UTF-8, which has the same bytes for some different strings.
            ByteBuffer text = ByteBuffer.allocate(Character.BYTES * source.length());
            text.asCharBuffer().put(source);
            try {
                return new Identity(
                        ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text.array())), predefined);
            } catch (NoSuchAlgorithmException impossible) {
                throw new IllegalStateException("Every JDK has SHA-256", impossible);
            }
        }
    }

    private static final class Place {
        long lastUsed;

        /** Null while it is being made, and for a script that is too large. */
        @Nullable
        Bytecode bytecode;
    }

    // Both begin with the one that was used longest ago.
    private final Map<Identity, Long> counts = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Identity, Place> places = new LinkedHashMap<>(16, 0.75f, true);

    /** Of all scripts. It serves as a clock. */
    private long allOperations;

    private long compiled;

    synchronized long compiled() {
        return compiled;
    }

    /** Returns how many operations the script has run in all. */
    synchronized long add(Identity script, long operations) {
        allOperations += operations;
        long total = counts.merge(script, operations, Long::sum);
        if (counts.size() > MOST_COUNTED) {
            counts.remove(counts.keySet().iterator().next());
        }
        return total;
    }

    synchronized @Nullable Bytecode find(Identity script) {
        Place place = places.get(script);
        if (place == null) {
            return null;
        }
        place.lastUsed = allOperations;
        return place.bytecode;
    }

    /** As {@link #find}, after compiling the script if it is the first to ask and there is room. Others do not wait. */
    @Nullable
    Bytecode compile(Identity script, Supplier<@Nullable Bytecode> compiler) {
        Place place = new Place();
        if (claim(script, place)) {
            fill(place, compiler.get());
        }
        return find(script);
    }

    private synchronized boolean claim(Identity script, Place place) {
        if (places.containsKey(script)) {
            return false;
        }
        if (places.size() == MOST_CLASSES) {
            Map.Entry<Identity, Place> oldest = places.entrySet().iterator().next();
            if (allOperations - oldest.getValue().lastUsed < IDLE_OPERATIONS) {
                return false;
            }
            places.remove(oldest.getKey());
        }
        place.lastUsed = allOperations;
        places.put(script, place);
        return true;
    }

    private synchronized void fill(Place place, @Nullable Bytecode bytecode) {
        place.bytecode = bytecode;
        compiled += bytecode == null ? 0 : 1;
    }
}
