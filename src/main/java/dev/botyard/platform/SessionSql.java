package dev.botyard.platform;

import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Query;
import java.util.List;

/** Native statements in the caller's Hibernate session, which unlike {@link Sql} see its unflushed changes. */
@Singleton
public class SessionSql {
    private final EntityManager entities;

    SessionSql(EntityManager entities) {
        this.entities = entities;
    }

    public List<Object[]> rows(String sql, Object... parameters) {
        List<?> rows = bound(sql, parameters).getResultList();
        return rows.stream()
                .map(row -> row instanceof Object[] columns ? columns : new Object[] {row})
                .toList();
    }

    public void update(String sql, Object... parameters) {
        bound(sql, parameters).executeUpdate();
    }

    private Query bound(String sql, Object... parameters) {
        Query query = entities.createNativeQuery(sql);
        for (int i = 0; i < parameters.length; i++) {
            query.setParameter(i + 1, parameters[i]);
        }
        return query;
    }
}
