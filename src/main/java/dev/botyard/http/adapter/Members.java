package dev.botyard.http.adapter;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.text.Spelling;
import dev.botyard.service.play.GameModule;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the members of request records, in which anything may be missing. */
public final class Members {
    private Members() {}

    public static Cell cell(@Nullable Integer x, @Nullable Integer y) {
        return new Cell(Inputs.required(x, "/x"), Inputs.required(y, "/y"));
    }

    public static <E extends Enum<E>> E word(Class<E> type, @Nullable String word, String pointer) {
        return Inputs.oneOf(type, Inputs.required(word, pointer), pointer);
    }

    /** RFC 3339, to the millisecond, as answers give it. */
    public static Instant time(String text, String pointer) {
        try {
            return OffsetDateTime.parse(text).toInstant().truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeParseException unreadable) {
            throw new InvalidInput(
                    pointer,
                    "wrong_form",
                    Inputs.subject(pointer)
                            + " must be a time with its zone, such as 2026-01-01T10:00:00Z or 2026-01-01T11:00:00+01:00, not "
                            + Spelling.quote(text) + ".");
        }
    }

    /** Reads each item of the list at {@code pointer}. A missing list is empty, and a null item is a fault. */
    public static <A, B> List<B> each(
            @Nullable List<? extends @Nullable A> items, String pointer, Function<A, B> reader) {
        List<B> read = new ArrayList<>();
        for (int index = 0; items != null && index < items.size(); index++) {
            A item = Inputs.required(items.get(index), pointer + "/" + index);
            read.add(InvalidInput.within(pointer + "/" + index, () -> reader.apply(item)));
        }
        return read;
    }

    /** The map without the members that have no value. A missing map is empty. */
    public static <V> Map<String, V> present(@Nullable Map<String, ? extends @Nullable V> members) {
        Map<String, V> present = new LinkedHashMap<>();
        if (members != null) {
            members.forEach((name, value) -> {
                if (value != null) {
                    present.put(name, value);
                }
            });
        }
        return present;
    }

    /** Refuses the member of any other game than this. */
    public static void refuseOthers(Map<String, ?> setups, GameModule game) {
        setups.forEach((type, setup) -> refuse(type, type.equals(game.type()) ? null : setup, game));
    }

    /** Refuses a member that has a value, since it means nothing for this game. */
    public static void refuse(String member, @Nullable Object value, GameModule game) {
        if (value != null) {
            throw new InvalidInput(
                    "/" + member,
                    "wrong_member",
                    "`type` is `" + game.type() + "`, so `" + member + "` does not belong in this request.");
        }
    }
}
