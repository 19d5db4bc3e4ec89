package dev.botyard.service.contests.duels;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of {@code contest_duel}. */
@Entity
@Table(name = "contest_duel")
class DuelRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long contestId;
    int round;
    long firstId;

    @Nullable
    Long secondId;

    @Nullable
    UUID game;

    @Nullable
    String reason;

    @Nullable
    Integer winner;

    int firstOre;
    int secondOre;

    DuelRow() {}

    DuelRow(long contestId, int round, Pair pair) {
        this.contestId = contestId;
        this.round = round;
        this.firstId = pair.first();
        this.secondId = pair.second();
    }

    boolean isOver() {
        return secondId == null || reason != null;
    }

    /** Not for a bye. */
    long entrant(int seat) {
        return seat == 0 ? firstId : requireNonNull(secondId);
    }

    int ore(int seat) {
        return seat == 0 ? firstOre : secondOre;
    }
}
