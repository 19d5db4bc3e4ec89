package dev.botyard.http.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.botyard.engine.text.TextCursor;
import dev.botyard.platform.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** Checks that a body is one JSON value of a sane size, before any of it is built in memory. */
final class JsonSyntax {
    private static final int DEEPEST = 32;
    private static final int LONGEST_NUMBER = 1000;

    /** A variable's name can be as long as its script. */
    private static final int LONGEST_NAME = 65_536;

    /** The largest position, a full floor with the most variables, has about 370,000. */
    private static final int MOST_TOKENS = 500_000;

    /** Jackson's advice to programmers, which would only puzzle a user. */
    private static final Pattern ASIDE = Pattern.compile(
            "(?s)( \\(not recognized as one since| \\(start marker at| \\(for \\w+ starting at|: enable `).*");

    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST)
                    .maxTokenCount(MOST_TOKENS)
                    .maxNumberLength(LONGEST_NUMBER)
                    .maxNameLength(LONGEST_NAME)
                    .build())
            .build();

    private JsonSyntax() {}

    /** The text, ready to be bound. */
    static String checked(String text) {
        if (text.indexOf(0) >= 0 && text.indexOf(0) < 2) {
            throw unreadable("it starts with a NUL character. If it was saved as UTF-16, save it as UTF-8");
        }
        String json = withPlainSpaces(text);
        try (JsonParser parser = FACTORY.createParser(json)) {
            walk(parser);
        } catch (StreamConstraintsException tooMuch) {
            throw unreadable("it is over a limit of " + DEEPEST + " levels, " + MOST_TOKENS + " tokens, "
                    + LONGEST_NUMBER + " digits in a number or " + LONGEST_NAME + " characters in a member's name");
        } catch (JsonProcessingException malformed) {
            JsonLocation at = malformed.getLocation();
            String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw unreadable(ASIDE.matcher(malformed.getOriginalMessage()).replaceFirst("") + place);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return json;
    }

    private static void walk(JsonParser parser) throws IOException {
        do {
            JsonToken token = parser.nextToken();
            if (token == null) {
                throw unreadable("it holds only white space");
            }
            if (token == JsonToken.VALUE_STRING || token == JsonToken.FIELD_NAME) {
                Encodings.requireStorable(
                        parser.getText(),
                        () -> parser.getParsingContext().pathAsPointer().toString());
            }
        } while (!parser.getParsingContext().inRoot());
        if (parser.nextToken() != null) {
            throw unreadable("more follows the first value, at line "
                    + parser.currentTokenLocation().getLineNr());
        }
    }

    /** JSON copied from a page is often indented with no-break spaces. Those inside strings are left alone. */
    private static String withPlainSpaces(String text) {
        char[] letters = text.toCharArray();
        boolean quoted = false;
        boolean escaped = false;
        for (int i = 0; i < letters.length; i++) {
            char letter = letters[i];
            if (!quoted && letter > '~' && TextCursor.isSpace(letter)) {
                letters[i] = ' ';
            }
            quoted ^= letter == '"' && !escaped;
            escaped = quoted && letter == '\\' && !escaped;
        }
        return new String(letters);
    }

    private static Refusal unreadable(String cause) {
        return new Refusal(
                Refusal.Kind.UNREADABLE, "malformed_json", "The body cannot be read as JSON: " + cause + ".");
    }
}
