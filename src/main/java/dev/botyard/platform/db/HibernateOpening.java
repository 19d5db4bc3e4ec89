package dev.botyard.platform.db;

import io.quarkus.hibernate.orm.PersistenceUnitExtension;
import jakarta.inject.Singleton;
import org.hibernate.resource.jdbc.spi.StatementInspector;

/** Sends the {@link TransactionSettings} ahead of Hibernate, which cannot put them in front of its own statement. */
@Singleton
@PersistenceUnitExtension
@SuppressWarnings("serial") // Hibernate's interface is Serializable, but nothing serializes a bean.
class HibernateOpening implements StatementInspector {
    private final Sql sql;

    HibernateOpening(Sql sql) {
        this.sql = sql;
    }

    @Override
    public String inspect(String statement) {
        sql.openTransaction();
        return statement;
    }
}
