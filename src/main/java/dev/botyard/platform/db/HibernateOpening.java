package dev.botyard.platform.db;

import io.quarkus.hibernate.orm.PersistenceUnitExtension;
import jakarta.inject.Singleton;
import org.hibernate.Interceptor;
import org.hibernate.resource.jdbc.spi.StatementInspector;
import org.hibernate.type.Type;

/**
 * Tells {@link Sql} when Hibernate takes part in a transaction. It also sends the {@link TransactionSettings} ahead of
 * Hibernate, which cannot put them in front of its own statement.
 */
@Singleton
@PersistenceUnitExtension
@SuppressWarnings("serial") // Hibernate's interface is Serializable, but nothing serializes a bean.
class HibernateOpening implements StatementInspector, Interceptor {
    private final Sql sql;

    HibernateOpening(Sql sql) {
        this.sql = sql;
    }

    @Override
    public String inspect(String statement) {
        sql.awaitHibernate();
        sql.openTransaction();
        return statement;
    }

    /** A new entity may send no statement until the commit. */
    @Override
    public boolean onPersist(Object entity, Object id, Object[] state, String[] names, Type[] types) {
        sql.awaitHibernate();
        return false;
    }
}
