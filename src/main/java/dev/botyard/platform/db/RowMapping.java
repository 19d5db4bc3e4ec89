package dev.botyard.platform.db;

import jakarta.persistence.Column;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entity's columns for {@link Sql}, taken from its fields, so that a new field is read and written at once. */
public final class RowMapping<T> {
    private record Mapped(Field field, String column, Class<?> type) {
        static Mapped of(Field field) {
            field.setAccessible(true);
            return new Mapped(
                    field,
                    field.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT),
                    MethodType.methodType(field.getType()).wrap().returnType());
        }

        boolean isUpdatable() {
            Column declared = field.getAnnotation(Column.class);
            return declared == null || declared.updatable();
        }
    }

    private final List<Mapped> all;
    private final List<Mapped> updatable;
    private final String table;
    private final String whereKey;

    /** The key is left to the caller: {@code whereKey} is a condition that picks one row. */
    public RowMapping(Class<T> entity, String whereKey) {
        all = Stream.of(entity.getDeclaredFields())
                .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                .filter(field -> !field.isAnnotationPresent(Id.class) && !field.isAnnotationPresent(EmbeddedId.class))
                .map(Mapped::of)
                .toList();
        updatable = all.stream().filter(Mapped::isUpdatable).toList();
        table = entity.getAnnotation(Table.class).name();
        this.whereKey = whereKey;
    }

    public List<String> columns() {
        return all.stream().map(Mapped::column).toList();
    }

    /** Fills the entity from a result that has its {@link #columns} from the number {@code first} on. */
    public T read(T entity, ResultSet row, int first) throws SQLException {
        try {
            for (int index = 0; index < all.size(); index++) {
                Mapped mapped = all.get(index);
                mapped.field.set(entity, value(row, first + index, mapped.type));
            }
            return entity;
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The values that may change, for a later {@link #updateIfChanged}. */
    public List<@Nullable Object> snapshot(T entity) {
        try {
            List<@Nullable Object> values = new ArrayList<>(updatable.size());
            for (Mapped mapped : updatable) {
                values.add(mapped.field.get(entity));
            }
            return values;
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Names only the changed columns, so that no large value is sent again and no trigger on another is prepared. */
    public void updateIfChanged(Sql.Pipeline statements, T entity, List<@Nullable Object> before, Object... key) {
        List<@Nullable Object> after = snapshot(entity);
        StringJoiner assignments = new StringJoiner(", ");
        List<@Nullable Object> parameters = new ArrayList<>();
        for (int index = 0; index < after.size(); index++) {
            if (!Objects.equals(after.get(index), before.get(index))) {
                assignments.add(updatable.get(index).column + " = ?");
                parameters.add(after.get(index));
            }
        }
        if (!parameters.isEmpty()) {
            Collections.addAll(parameters, key);
            statements.then("update " + table + " set " + assignments + " where " + whereKey, parameters.toArray());
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // An enum's class is known only at run time.
    private static @Nullable Object value(ResultSet row, int column, Class<?> type) throws SQLException {
        if (type.isEnum()) {
            String name = row.getString(column);
            return name == null ? null : Enum.valueOf((Class) type, name);
        }
        if (type == Instant.class) {
            OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
            return time == null ? null : time.toInstant();
        }
        return row.getObject(column, type);
    }
}
