package dev.botyard.service.scripts;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows of {@code saved_script}. */
@Singleton
class SavedScriptRepository implements SqlRepository {
    private static final String FACTS = "id, name, tag, updated_at, octet_length(source) as bytes";

    /** What a save must know of the script that it replaces. */
    record Stored(String tag, int textBytes) {}

    Optional<SavedScript> named(Player owner, String name) {
        return firstRow(
                SavedScript.class,
                "select " + FACTS + ", source, note from saved_script where player_id = ?1 and name = ?2",
                owner.rowId(),
                name);
    }

    Optional<Stored> stored(Player owner, String name) {
        return firstRow(Stored.class, """
                select tag, octet_length(source) + coalesce(octet_length(note), 0) as bytes
                from saved_script where player_id = ?1 and name = ?2""", owner.rowId(), name);
    }

    List<SavedScript> after(Player owner, long rowId, String prefix, boolean withTexts, int most) {
        return rows(SavedScript.class, "select " + FACTS + """
                , case when ?4 then source end as source, case when ?4 then note end as note
                from saved_script where player_id = ?1 and id > ?2 and starts_with(name, ?3)
                order by id limit ?5""", owner.rowId(), rowId, prefix, withTexts, most);
    }

    long countOf(Player owner) {
        return row(Long.class, "select count(*) from saved_script where player_id = ?1", owner.rowId());
    }

    SavedScript save(Player owner, String name, String source, @Nullable String note, String tag) {
        return row(SavedScript.class, """
                insert into saved_script (player_id, name, source, note, tag, updated_at)
                values (?1, ?2, ?3, cast(?4 as text), ?5, clock_timestamp())
                on conflict (player_id, name) do update
                set source = excluded.source, note = excluded.note, tag = excluded.tag, updated_at = excluded.updated_at
                returning\s""" + FACTS + ", source, note", owner.rowId(), name, source, note, tag);
    }

    void delete(Player owner, String name) {
        execute("delete from saved_script where player_id = ?1 and name = ?2", owner.rowId(), name);
    }

    void deleteAllOf(Player owner) {
        execute("delete from saved_script where player_id = ?1", owner.rowId());
    }
}
