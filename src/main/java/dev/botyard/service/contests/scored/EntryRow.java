package dev.botyard.service.contests.scored;

import dev.botyard.service.contests.EntrantRow;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A row of {@code contest_entry}. */
@Entity
@Table(name = "contest_entry")
@DynamicUpdate
class EntryRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long entrantId;
    int number;
    String source;
    Instant enteredAt;

    @Enumerated(EnumType.STRING)
    ContestEntry.Status status;

    @Nullable
    String result;

    EntryRow() {}

    EntryRow(EntrantRow entrant, String source, Instant now) {
        this.entrantId = entrant.id;
        this.number = entrant.entries;
        this.source = source;
        this.enteredAt = now;
        this.status = ContestEntry.Status.SCORING;
    }
}
