package org.charkoni.league.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Statements on one connection. Writes are put off until {@link #flush}, so that they share one round trip. */
final class Transaction {
    /** Makes a value of the current row. */
    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Connection connection;
    private final List<Runnable> afterwards = new ArrayList<>();
    private final List<String> writes = new ArrayList<>();
    private final List<Object> writeParameters = new ArrayList<>();

    Transaction(Connection connection) {
        this.connection = connection;
    }

    /** Does not see writes that have yet to be flushed. */
    <T> List<T> read(String sql, Reader<T> reader, Object... parameters) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, List.of(parameters));
            try (ResultSet rows = statement.executeQuery()) {
                List<T> values = new ArrayList<>();
                while (rows.next()) {
                    values.add(reader.read(rows));
                }
                return values;
            }
        } catch (SQLException e) {
            throw new DatabaseFailure(e);
        }
    }

    void write(String sql, Object... parameters) {
        writes.add(sql);
        Collections.addAll(writeParameters, parameters);
    }

    void onceCommitted(Runnable action) {
        afterwards.add(action);
    }

    /** The commit shares the writes' round trip. */
    void commit() {
        write("commit");
        flush();
        afterwards.forEach(Runnable::run);
    }

    void flush() {
        if (writes.isEmpty()) {
            return;
        }
        try (PreparedStatement statement = connection.prepareStatement(String.join(";", writes))) {
            bind(statement, writeParameters);
            statement.execute();
        } catch (SQLException e) {
            throw new DatabaseFailure(e);
        }
        writes.clear();
        writeParameters.clear();
    }

    private void bind(PreparedStatement statement, List<Object> parameters) throws SQLException {
        int index = 1;
        for (Object parameter : parameters) {
            statement.setObject(index++, parameter instanceof Column column ? column.on(connection) : parameter);
        }
    }
}
