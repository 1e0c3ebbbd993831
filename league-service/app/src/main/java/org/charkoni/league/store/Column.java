package org.charkoni.league.store;

import java.sql.Array;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One field of many rows, as one array parameter. With {@code unnest}, one statement then writes any number of rows. */
final class Column {
    private final String type;
    private final Object[] values;

    private Column(String type, Object[] values) {
        this.type = type;
        this.values = values;
    }

    /** @param type PostgreSQL's name for it; the values go as their {@code toString} */
    static <R> Column of(String type, Collection<R> rows, Function<R, @Nullable Object> field) {
        return new Column(type, rows.stream().map(field).toArray());
    }

    static <R> Column ofBytes(Collection<R> rows, Function<R, byte[]> field) {
        return new Column("bytea", rows.stream().map(field).toArray(byte[][]::new));
    }

    Array on(Connection connection) throws SQLException {
        return connection.createArrayOf(type, values);
    }
}
