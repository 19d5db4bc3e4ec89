package dev.botyard.service.contests;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of {@code former_entrant}. */
@Entity
@Table(name = "former_entrant")
public class FormerEntrantRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    long contestId;
    long playerId;

    @Enumerated(EnumType.STRING)
    Contest.Exclusion reason;

    public Instant leftAt;
    public UUID publicId;
    public String name;

    @Enumerated(EnumType.STRING)
    Entrant.Origin origin;

    byte @Nullable [] keyHash;

    @Nullable
    public String externalId;

    @Nullable
    public String listedName;

    FormerEntrantRow() {}

    /** Of an entrant who still has their name and account. */
    public FormerEntrantRow(EntrantRow entrant, Contest.Exclusion reason, Instant now) {
        this.contestId = entrant.contestId;
        this.playerId = requireNonNull(entrant.playerId);
        this.reason = reason;
        this.leftAt = now;
        this.publicId = entrant.publicId;
        this.name = requireNonNull(entrant.name);
        this.origin = entrant.origin;
        this.keyHash = entrant.keyHash;
        this.externalId = entrant.externalId;
        this.listedName = entrant.listedName;
    }
}
