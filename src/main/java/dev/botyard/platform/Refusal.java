package dev.botyard.platform;

import java.time.Duration;

/** A request that cannot be done, with a stable code for programs and a sentence for people. Nothing was changed. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        UNREADABLE,
        UNAUTHENTICATED,
        FORBIDDEN,
        NOT_FOUND,
        CONFLICT,
        GONE,
        PRECONDITION_FAILED,
        UNSUPPORTED_FORMAT,
        UNSUPPORTED_COMPRESSION,
        INVALID,
        OVER_LIMIT,
        /** The one kind after which a change may have been stored: the database went away during its commit. */
        UNAVAILABLE
    }

    private final Kind kind;
    private final String code;
    private final String detail;
    private final Duration retryAfter;

    public Refusal(Kind kind, String code, String detail) {
        this(kind, code, detail, Duration.ZERO);
    }

    private Refusal(Kind kind, String code, String detail, Duration retryAfter) {
        super(detail, null, false, false);
        this.kind = kind;
        this.code = code;
        this.detail = detail;
        this.retryAfter = retryAfter;
    }

    public static Refusal forbidden(String code, String detail) {
        return new Refusal(Kind.FORBIDDEN, code, detail);
    }

    public static Refusal notFound(String code, String detail) {
        return new Refusal(Kind.NOT_FOUND, code, detail);
    }

    public static Refusal conflict(String code, String detail) {
        return new Refusal(Kind.CONFLICT, code, detail);
    }

    /** The caller has used up a rate or a quota. Ask {@link LimitSettings#enabled} before enforcing one. */
    public static Refusal overLimit(String code, String detail, Duration retryAfter) {
        return new Refusal(Kind.OVER_LIMIT, code, detail, retryAfter);
    }

    public static Refusal busy(String detail) {
        return new Refusal(Kind.UNAVAILABLE, "busy", detail);
    }

    public Kind kind() {
        return kind;
    }

    public String code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    /** Rounded up, so that a client that waits this long is not early, and never 0, which would invite a busy loop. */
    public long retryAfterSeconds() {
        return Math.max(1, retryAfter.plusSeconds(1).minusNanos(1).toSeconds());
    }
}
