package org.charkoni.league.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;

/** Statements on one connection. They are put off until an answer is needed, so that they share one round trip. */
final class Transaction {
    /** Makes a value of the current row. */
    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** A query that has been put off, and the rows that it has once it has run. */
    private record Question<T>(Reader<T> reader, List<T> answer) {
        void take(ResultSet rows) throws SQLException {
            while (rows.next()) {
                answer.add(reader.read(rows));
            }
        }
    }

    private final Connection connection;
    private final List<Runnable> afterwards = new ArrayList<>();
    private final List<String> statements = new ArrayList<>();
    private final List<Object> parameters = new ArrayList<>();
    private final Queue<Question<?>> questions = new ArrayDeque<>();

    Transaction(Connection connection) {
        this.connection = connection;
    }

    <T> List<T> read(String sql, Reader<T> reader, Object... values) {
        return ask(sql, reader, values).get();
    }

    /** The query runs in its turn, when this or any other answer is first needed. */
    <T> Supplier<List<T>> ask(String sql, Reader<T> reader, Object... values) {
        Question<T> question = new Question<>(reader, new ArrayList<>());
        questions.add(question);
        write(sql, values);
        return () -> {
            flush();
            return question.answer();
        };
    }

    void write(String sql, Object... values) {
        statements.add(sql);
        Collections.addAll(parameters, values);
    }

    void onceCommitted(Runnable action) {
        afterwards.add(action);
    }

    void commit() {
        write("commit");
        flush();
        afterwards.forEach(Runnable::run);
    }

    private void flush() {
        if (statements.isEmpty()) {
            return;
        }
        try (PreparedStatement statement = connection.prepareStatement(String.join(";", statements))) {
            bind(statement);
            for (boolean hasRows = statement.execute(); !questions.isEmpty(); hasRows = statement.getMoreResults()) {
                if (hasRows) {
                    questions.remove().take(statement.getResultSet());
                } else if (statement.getUpdateCount() < 0) {
                    throw new IllegalStateException("A statement that was asked is no query");
                }
            }
        } catch (SQLException e) {
            throw new DatabaseFailure(e);
        }
        statements.clear();
        parameters.clear();
    }

    private void bind(PreparedStatement statement) throws SQLException {
        int index = 1;
        for (Object parameter : parameters) {
            statement.setObject(index++, parameter instanceof Column column ? column.on(connection) : parameter);
        }
    }
}
