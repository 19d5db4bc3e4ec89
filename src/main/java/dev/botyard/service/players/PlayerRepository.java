package dev.botyard.service.players;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

@Singleton
class PlayerRepository implements PanacheRepositoryBase<PlayerRow, Long> {
    Optional<PlayerRow> withKeyHash(byte[] keyHash) {
        return find("keyHash = ?1", (Object) keyHash).singleResultOptional();
    }

    /** False when the account is deleted. */
    boolean replaceKeyHash(Player player, byte[] keyHash) {
        return update("keyHash = ?1 where id = ?2 and deletedAt is null", keyHash, player.rowId()) == 1;
    }

    Optional<Player> withPublicId(UUID id) {
        return find("publicId", id).singleResultOptional().map(PlayerRow::toPlayer);
    }
}
