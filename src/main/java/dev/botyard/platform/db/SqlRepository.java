package dev.botyard.platform.db;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.Entity;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.hibernate.query.CommonQueryContract;
import org.jspecify.annotations.Nullable;

/** Adds native SQL to a repository, in Panache's session. Parameters are {@code ?1}, {@code ?2} and so on. */
public interface SqlRepository {
    /** A row is a single column's value, an entity, or a record whose components are the columns in their order. */
    default <R> List<R> rows(Class<R> row, String sql, @Nullable Object... parameters) {
        // Given a value's class, such as Long, Hibernate 7.2 caches a new plan at each call and searches them all.
        Class<?> mapped = row.isRecord() || row.isAnnotationPresent(Entity.class) ? row : Object.class;
        return bind(Panache.getSession().createNativeQuery(sql, mapped), parameters).getResultList().stream()
                .map(row::cast)
                .toList();
    }

    default <R> Optional<R> firstRow(Class<R> row, String sql, @Nullable Object... parameters) {
        return rows(row, sql, parameters).stream().findFirst();
    }

    /** For a query that always gives one row. */
    default <R> R row(Class<R> row, String sql, @Nullable Object... parameters) {
        return rows(row, sql, parameters).get(0);
    }

    /** Returns how many rows the statement changed. */
    default int execute(String sql, @Nullable Object... parameters) {
        return bind(Panache.getSession().createNativeMutationQuery(sql), parameters)
                .executeUpdate();
    }

    /** The database's clock, which all instances share. */
    default Instant now() {
        return Panache.getSession()
                .createSelectionQuery("select function('clock_timestamp' as Instant)", Instant.class)
                .getSingleResult();
    }

    private static <Q extends CommonQueryContract> Q bind(Q query, @Nullable Object... parameters) {
        for (int index = 0; index < parameters.length; index++) {
            query.setParameter(index + 1, parameters[index]);
        }
        return query;
    }
}
