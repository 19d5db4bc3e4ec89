package dev.botyard.service.players;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

@Singleton
class PlayerRepository implements PanacheRepositoryBase<PlayerRow, Long> {
    Optional<Player> withKeyHash(byte[] keyHash) {
        return find("keyHash = ?1", (Object) keyHash).singleResultOptional().map(PlayerRow::toPlayer);
    }

    Optional<Player> withPublicId(UUID id) {
        return find("publicId", id).singleResultOptional().map(PlayerRow::toPlayer);
    }
}
