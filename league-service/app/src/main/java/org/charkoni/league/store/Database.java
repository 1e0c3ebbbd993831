package org.charkoni.league.store;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.function.Consumer;
import javax.sql.DataSource;

/** Plain SQL. The tables are written a batch at a time, which leaves nothing for an ORM to do. */
@Singleton
class Database {
    private final DataSource connections;

    Database(DataSource connections) {
        this.connections = connections;
    }

    <T> List<T> read(String sql, Transaction.Reader<T> reader, Object... parameters) {
        try (Connection connection = connections.getConnection()) {
            return new Transaction(connection).read(sql, reader, parameters);
        } catch (SQLException e) {
            throw new DatabaseFailure(e);
        }
    }

    /** Commits all of the work, or throws. */
    void transact(Consumer<Transaction> work) {
        try (Connection connection = connections.getConnection()) {
            connection.setAutoCommit(false);
            try {
                Transaction transaction = new Transaction(connection);
                work.accept(transaction);
                transaction.commit();
            } finally {
                // Nothing is left to undo after a commit. The pool would commit what is left after a failure.
                connection.rollback();
            }
        } catch (SQLException e) {
            throw new DatabaseFailure(e);
        }
    }

    /** A deleted row stays in its table's file until that is rewritten. Gives up rather than queue behind a backup. */
    void rewrite(String table) {
        try (Connection connection = connections.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("set lock_timeout = '1s'");
            try {
                statement.execute("vacuum full " + table);
            } finally {
                statement.execute("reset lock_timeout");
            }
        } catch (SQLException e) {
            throw new DatabaseFailure("The table %s could not be rewritten: %s".formatted(table, e.getMessage()), e);
        }
    }
}
