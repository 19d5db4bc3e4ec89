package dev.botyard.service.play.store;

import dev.botyard.engine.Message;
import dev.botyard.service.play.Origin;
import dev.botyard.service.play.StoredJson;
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

    @Nullable
    String error;

    MoveRow() {}

    public MoveRow(
            Key id,
            Origin origin,
            int score,
            @Nullable String program,
            @Nullable Long scriptId,
            @Nullable Message error) {
        this.id = id;
        this.origin = origin;
        this.score = score;
        this.program = program;
        this.scriptId = scriptId;
        this.error = error == null ? null : StoredJson.write(StoredJson.Fault.of(error));
    }

    /** Why the seat's script played nothing. */
    public @Nullable Message scriptError() {
        return error == null
                ? null
                : StoredJson.read(error, StoredJson.Fault.class).message();
    }
}
