package dev.botyard.platform;

/** A request that cannot be done, with a stable code for programs and a sentence for people. Nothing was changed. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        UNREADABLE,
        UNAUTHENTICATED,
        FORBIDDEN,
        NOT_FOUND,
        CONFLICT,
        UNSUPPORTED_FORMAT,
        INVALID,
        /** The one kind after which a change may have been stored: the database went away during its commit. */
        UNAVAILABLE
    }

    private final Kind kind;
    private final String code;
    private final String detail;

    public Refusal(Kind kind, String code, String detail) {
        super(detail, null, false, false);
        this.kind = kind;
        this.code = code;
        this.detail = detail;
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
}
