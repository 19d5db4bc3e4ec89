package dev.botyard.platform.db;

import jakarta.persistence.Column;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entity's columns for {@link Sql}, taken from its fields, so that a new field is read and written at once. */
public final class RowMapping<T> {
    /** Marks a column that may be large, and so is sent only when it has changed. */
    @Target(ElementType.FIELD)
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Large {}

    private record Mapped(Field field, String column, Class<?> type, boolean large) {
        static Mapped of(Field field) {
            field.setAccessible(true);
            return new Mapped(
                    field,
                    field.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT),
                    MethodType.methodType(field.getType()).wrap().returnType(),
                    field.isAnnotationPresent(Large.class));
        }

        boolean isUpdatable() {
            Column declared = field.getAnnotation(Column.class);
            return declared == null || declared.updatable();
        }

        String assignment() {
            return column + (large ? " = case when ? then ? else " + column + " end" : " = ?");
        }
    }

    private final List<Mapped> all;
    private final List<Mapped> updatable;
    private final String update;

    /** The key is left to the caller: {@code whereKey} is a condition that picks one row. */
    public RowMapping(Class<T> entity, String whereKey) {
        all = Stream.of(entity.getDeclaredFields())
                .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                .filter(field -> !field.isAnnotationPresent(Id.class) && !field.isAnnotationPresent(EmbeddedId.class))
                .map(Mapped::of)
                .toList();
        updatable = all.stream().filter(Mapped::isUpdatable).toList();
        update = "update " + entity.getAnnotation(Table.class).name() + " set "
                + updatable.stream().map(Mapped::assignment).collect(Collectors.joining(", ")) + " where " + whereKey;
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

    /** The statement's text is the same whatever has changed, so the server plans it once. */
    public void updateIfChanged(Sql.Pipeline statements, T entity, List<@Nullable Object> before, Object... key) {
        List<@Nullable Object> after = snapshot(entity);
        if (after.equals(before)) {
            return;
        }
        List<@Nullable Object> parameters = new ArrayList<>();
        for (int index = 0; index < after.size(); index++) {
            Object value = after.get(index);
            if (updatable.get(index).large) {
                boolean changed = !Objects.equals(value, before.get(index));
                parameters.add(changed);
                value = changed ? value : null;
            }
            parameters.add(value);
        }
        Collections.addAll(parameters, key);
        statements.then(update, parameters.toArray());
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
