package dev.botyard.service.players;

import dev.botyard.platform.db.SqlRepository;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** The rows of {@code managed_player}. */
@Singleton
class ManagedPlayerRepository implements SqlRepository {
    private static final String OF_MANAGER = """
            select p.id, p.public_id, p.name, external_id from managed_player join player p on p.id = player_id
            where manager_id = ?1 and\s""";

    Optional<ManagedPlayer> find(Player manager, String externalId) {
        return firstRow(ManagedPlayer.class, OF_MANAGER + "external_id = ?2", manager.rowId(), externalId);
    }

    List<ManagedPlayer> after(Player manager, long rowId, int most) {
        return rows(
                ManagedPlayer.class,
                OF_MANAGER + "player_id > ?2 order by player_id limit ?3",
                manager.rowId(),
                rowId,
                most);
    }

    long count(Player manager) {
        return row(Long.class, "select count(*) from managed_player where manager_id = ?1", manager.rowId());
    }

    /** Makes the accounts too, with row ids in their order. Each one's external id is its own id. */
    List<Player> addAll(Player manager, List<String> names) {
        return rows(Player.class, """
                with added as (
                    insert into player (public_id, name)
                    select gen_random_uuid(), name from unnest(?2) with ordinality as given (name, place) order by place
                    returning id, public_id, name),
                managed as (
                    insert into managed_player (player_id, manager_id, external_id)
                    select id, ?1, cast(public_id as text) from added)
                select id, public_id, name from added order by id""", manager.rowId(), names.toArray(String[]::new));
    }

    void add(Player manager, String externalId, Player player) {
        execute(
                "insert into managed_player (player_id, manager_id, external_id) values (?1, ?2, ?3)",
                player.rowId(),
                manager.rowId(),
                externalId);
    }
}
