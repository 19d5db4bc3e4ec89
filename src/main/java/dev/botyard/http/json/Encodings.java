package dev.botyard.http.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.text.Spelling;
import dev.botyard.platform.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns bytes into text however an editor saved them. */
final class Encodings {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    /** UTF-32LE comes before UTF-16LE, whose mark is the start of its own. */
    private static final List<Charset> MARKED = Stream.of("UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE")
            .map(Charset::forName)
            .toList();

    private Encodings() {}

    /** In the declared charset, else as the byte-order mark says, else UTF-8, else Windows-1252. The mark is dropped. */
    static String decode(byte[] bytes, @Nullable String declared) {
        Charset certain = declared != null ? named(declared) : marked(bytes);
        try {
            String text = requireNonNullElse(certain, UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        } catch (CharacterCodingException malformed) {
            if (certain == null) {
                return new String(bytes, WINDOWS);
            }
            String claim = declared != null ? "its Content-Type says" : "its byte-order mark says";
            throw new Refusal(
                    Refusal.Kind.UNREADABLE,
                    "bad_encoding",
                    "The body is not " + certain.name() + " text, as " + claim + ". Save it as UTF-8.");
        }
    }

    /** Refuses the two things that PostgreSQL's text cannot hold. */
    static void requireStorable(String text, Supplier<String> pointer) {
        if (text.indexOf(0) >= 0) {
            throw new InvalidInput(
                    pointer.get(),
                    "bad_character",
                    "Text must not hold a NUL character (U+0000). If it was saved as UTF-16, save it as UTF-8.");
        }
        if (text.codePoints().anyMatch(codePoint -> Character.getType(codePoint) == Character.SURROGATE)) {
            throw new InvalidInput(
                    pointer.get(),
                    "bad_character",
                    "Text must not hold a lone surrogate, which is half of a character.");
        }
    }

    private static Charset named(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED_FORMAT,
                    "unsupported_media_type",
                    "The charset " + Spelling.quote(name) + " is unknown. Send UTF-8.");
        }
    }

    private static @Nullable Charset marked(byte[] bytes) {
        for (Charset charset : MARKED) {
            byte[] mark = BYTE_ORDER_MARK.getBytes(charset);
            if (bytes.length >= mark.length && Arrays.equals(bytes, 0, mark.length, mark, 0, mark.length)) {
                return charset;
            }
        }
        return null;
    }
}
