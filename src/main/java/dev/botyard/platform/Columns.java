package dev.botyard.platform;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads one row's columns from left to right. */
public final class Columns {
    private final ResultSet row;
    private int column;

    public Columns(ResultSet row) {
        this.row = row;
    }

    public boolean flag() throws SQLException {
        return row.getBoolean(++column);
    }

    public int integer() throws SQLException {
        return row.getInt(++column);
    }

    public @Nullable Integer integerOrNull() throws SQLException {
        return row.getObject(++column, Integer.class);
    }

    public long bigint() throws SQLException {
        return row.getLong(++column);
    }

    public @Nullable Long bigintOrNull() throws SQLException {
        return row.getObject(++column, Long.class);
    }

    public String text() throws SQLException {
        return requireNonNull(textOrNull());
    }

    public @Nullable String textOrNull() throws SQLException {
        return row.getString(++column);
    }

    public UUID uuid() throws SQLException {
        return requireNonNull(uuidOrNull());
    }

    public @Nullable UUID uuidOrNull() throws SQLException {
        return (UUID) row.getObject(++column);
    }

    public Instant time() throws SQLException {
        return requireNonNull(timeOrNull());
    }

    public @Nullable Instant timeOrNull() throws SQLException {
        OffsetDateTime time = row.getObject(++column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }
}
