package dev.botyard.service.play.store;

import dev.botyard.service.play.Origin;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A row of {@code move}: what one seat played in one finished turn. */
@Entity
@Table(name = "move")
@Immutable
public class MoveRow {
    @Embeddable
    public record Key(long gameId, int turn, int seat) {}

    @EmbeddedId
    public Key id;

    @Enumerated(EnumType.STRING)
    public Origin origin;

    public int score;

    @Nullable
    public String program;

    @Nullable
    public Long scriptId;

    MoveRow() {}

    public MoveRow(Key id, Origin origin, int score, @Nullable String program, @Nullable Long scriptId) {
        this.id = id;
        this.origin = origin;
        this.score = score;
        this.program = program;
        this.scriptId = scriptId;
    }
}
