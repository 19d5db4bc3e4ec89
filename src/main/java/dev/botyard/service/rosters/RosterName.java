package dev.botyard.service.rosters;

import dev.botyard.engine.Message;
import dev.botyard.engine.text.Location;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A name as it was read, with its place: an item of a list, or a line of a file.
 *
 * @param externalId the school's id for the pupil, which tells apart two of one name
 */
public record RosterName(
        String text,
        @Nullable String externalId,
        String pointer,
        @Nullable Integer line) {
    public static final int LONGEST_ID = 100;

    private static final Pattern ID = Pattern.compile("\\P{Cc}{0," + LONGEST_ID + "}");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern SPACES = Pattern.compile("\\p{Z}+");

    /** The same for names that differ only in letter case, spacing, invisible signs or the way an accent is encoded. */
    public static String reading(String name) {
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFKC))
                .replaceAll("");
        return SPACES.matcher(visible).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }

    /** Whether a school's id is one line, and short enough. */
    public static boolean isValidId(String id) {
        return ID.matcher(id).matches();
    }

    public Message fault(String code, String detail) {
        return new Message(pointer, code, detail, line == null ? null : new Location(line, 1), null);
    }
}
