package dev.botyard.http.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.text.Spelling;
import dev.botyard.platform.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Turns bytes into text however an editor saved them. */
final class Encodings {

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private static final ByteOrderMark[] MARKS = {
        ByteOrderMark.UTF_8,
        ByteOrderMark.UTF_32LE,
        ByteOrderMark.UTF_32BE,
        ByteOrderMark.UTF_16LE,
        ByteOrderMark.UTF_16BE
    };

    private Encodings() {}

    /** In the declared charset, else as the byte-order mark says, else UTF-8, else Windows-1252. The mark is dropped. */
    static String decode(byte[] bytes, @Nullable String declared) {
        Charset certain = declared != null ? named(declared) : marked(bytes);
        try {
            String text = requireNonNullElse(certain, UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.indexOf(ByteOrderMark.UTF_BOM) == 0 ? text.substring(1) : text;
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

    static boolean isNeitherMarkedNorUtf8(byte[] bytes) {
        return marked(bytes) == null
                && UTF_8.newDecoder()
                        .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), true)
                        .isError();
    }

    /** Refuses the two things that PostgreSQL's text cannot hold. */
    static void requireStorable(String text, Supplier<String> pointer) {
        if (text.indexOf(0) >= 0) {
            throw new InvalidInput(
                    pointer.get(),
                    "bad_character",
                    "Text must not hold a NUL character (U+0000). If it was saved as UTF-16, save it as UTF-8.");
        }
        if (hasLoneSurrogate(text)) {
            throw new InvalidInput(
                    pointer.get(),
                    "bad_character",
                    "Text must not hold a lone surrogate, which is half of a character.");
        }
    }

    private static boolean hasLoneSurrogate(String text) {
        int at = 0;
        while (at < text.length()) {
            int codePoint = text.codePointAt(at);
            if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
                return true;
            }
            at += Character.charCount(codePoint);
        }
        return false;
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
        try (BOMInputStream text = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(MARKS)
                .get()) {
            return text.hasBOM() ? Charset.forName(text.getBOMCharsetName()) : null;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
