package dev.botyard.platform.compute;

import io.quarkus.arc.Arc;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.RequestScoped;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Charges a request for the large things that it is about to build, and refuses it when the heap has no room. */
@RequestScoped
public class RequestMemory {
    /** Every worker thread can have this much without asking. */
    private static final long FREE_BYTES = 256 * 1024;

    private static final long TOTAL = Runtime.getRuntime().maxMemory() * 2 / 5;
    private static final HeapBudget BUDGET = new HeapBudget(TOTAL, TOTAL / 2);

    /** What is built, with the bytes of heap that one byte of its text can turn into. */
    public enum Use {
        /** Decoded twice over, then bound to objects. */
        BODY(12),
        /** Stored as about six bytes a cell, each of which becomes several objects and then a view. */
        POSITION(24),
        /** Kept as items, joined, and encoded. */
        ANSWER(5);

        private final int growth;

        Use(int growth) {
            this.growth = growth;
        }
    }

    private final Map<Use, Long> largest = new EnumMap<>(Use.class);
    private @Nullable Supplier<Object> payer;
    private volatile HeapBudget.@Nullable Claim claim;

    /** Call it before building from text of this length, or as the text grows. Background work is never refused. */
    public static void expect(Use use, long textBytes) {
        long bytes = textBytes * use.growth;
        if (bytes > FREE_BYTES && Arc.container().requestContext().isActive()) {
            Arc.container().instance(RequestMemory.class).get().charge(use, bytes);
        }
    }

    /** Until this is called, the request is charged nothing. The caller is asked for late, when the key has been checked. */
    public void chargeTo(Supplier<Object> caller) {
        payer = caller;
    }

    void charge(Use use, long bytes) {
        if (payer != null) {
            HeapBudget.Claim own = claim != null ? claim : BUDGET.claimFor(payer.get());
            claim = own;
            largest.merge(use, bytes, Math::max);
            own.growTo(largest.values().stream().mapToLong(Long::longValue).sum());
        }
    }

    /** A claim on the same share for the finished answer, which outlives the request. Null if nothing is charged. */
    public HeapBudget.@Nullable Claim claimForAnswer() {
        return payer == null ? null : BUDGET.claimFor(payer.get());
    }

    /** {@link #release} for any thread, also one outside the request's scope. */
    public Runnable releaser() {
        return this::release;
    }

    @PreDestroy
    public void release() {
        HeapBudget.Claim own = claim;
        if (own != null) {
            own.release();
        }
    }
}
