package dev.botyard.http.json;

import dev.botyard.engine.text.Spelling;
import dev.botyard.platform.Refusal;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A request's body. One with no {@code Content-Type} is read as JSON, and an empty one as {@code {}}. */
public final class Body {
    private static final Pattern CHARSET =
            Pattern.compile(";\\s*charset\\s*=\\s*\"?([^\";\\s]+)", Pattern.CASE_INSENSITIVE);
    private static final String JSON = "application/json";
    private static final String PLAIN_TEXT = "text/plain";

    /** Windows gives a CSV file the last of these. */
    private static final Set<String> TABLES =
            Set.of(PLAIN_TEXT, "text/csv", "text/tab-separated-values", "application/vnd.ms-excel");

    /** The first bytes of a zip archive, as .xlsx and .ods are, and of an .xls file. */
    private static final Pattern WORKBOOK = Pattern.compile("504b0304|d0cf11e0");

    private final String mediaType;
    private final @Nullable String charset;
    private final byte[] bytes;
    private final JsonBinder binder;

    public Body(@Nullable String contentType, byte[] bytes, JsonBinder binder) {
        String declared = contentType == null || contentType.isBlank() ? JSON : contentType;
        Matcher parameter = CHARSET.matcher(declared);
        this.mediaType = declared.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
        this.charset = parameter.find() ? parameter.group(1) : null;
        this.bytes = bytes;
        this.binder = binder;
    }

    public <T> T json(Class<T> type) {
        return json(type, "`" + JSON + "`");
    }

    /** For routes that also take bare source text. */
    public <T> T jsonOrText(Class<T> type, Function<String, T> fromText) {
        if (!mediaType.equals(PLAIN_TEXT)) {
            return json(type, "`" + JSON + "`, or `" + PLAIN_TEXT + "` for bare source");
        }
        String text = Encodings.decode(bytes, charset);
        Encodings.requireStorable(text, () -> "/source");
        return fromText.apply(text);
    }

    /** The text of a body that was sent as a table or a plain list. */
    public Optional<String> table() {
        if (!TABLES.contains(mediaType)) {
            return Optional.empty();
        }
        if (WORKBOOK.matcher(HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length)))
                .matches()) {
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED_FORMAT,
                    "unsupported_media_type",
                    "This file is a workbook. Save it as CSV, and send that.");
        }
        String text = Encodings.decode(bytes, charset);
        Encodings.requireStorable(text, () -> "");
        return Optional.of(text);
    }

    /** Whether the text is read as Windows-1252 because it is not UTF-8, and nothing says what it is. */
    public boolean isCharsetAssumed() {
        return charset == null && Encodings.isNeitherMarkedNorUtf8(bytes);
    }

    /** For routes that also take a {@link #table}. */
    public <T> T jsonBesideTable(Class<T> type) {
        return json(type, "`" + JSON + "`, `text/csv` or `" + PLAIN_TEXT + "`");
    }

    private <T> T json(Class<T> type, String accepted) {
        if (bytes.length == 0) {
            return binder.bind("{}", type);
        }
        if (!mediaType.equals(JSON)) {
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED_FORMAT,
                    "unsupported_media_type",
                    "The body was sent as " + Spelling.quote(mediaType) + ". Set Content-Type to " + accepted + ".");
        }
        return binder.bind(JsonSyntax.checked(Encodings.decode(bytes, charset)), type);
    }
}
