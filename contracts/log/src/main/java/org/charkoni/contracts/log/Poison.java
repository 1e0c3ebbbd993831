package org.charkoni.contracts.log;

import com.fasterxml.jackson.core.JsonGenerationException;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * Tells a failure that a record's content causes, which no retry will cure, from a store that is away or full. Whatever
 * is not known to be the first counts as the second, since waiting loses nothing.
 */
public final class Poison {
    private static final List<Class<? extends Exception>> OF_LOGIC = List.of(
            ArithmeticException.class,
            ClassCastException.class,
            DateTimeException.class,
            IllegalArgumentException.class,
            IndexOutOfBoundsException.class,
            JsonGenerationException.class,
            NoSuchElementException.class,
            NullPointerException.class,
            UnsupportedOperationException.class);

    /** SQLSTATE classes: data exception, constraint violation, program limit exceeded. */
    private static final List<String> OF_DATA = List.of("22", "23", "54");

    private Poison() {}

    public static boolean caused(Throwable failure) {
        if (failure instanceof SQLException sql) {
            return sql.getSQLState() != null && OF_DATA.stream().anyMatch(sql.getSQLState()::startsWith);
        }
        Throwable cause = failure.getCause();
        return cause == null ? OF_LOGIC.stream().anyMatch(type -> type.isInstance(failure)) : caused(cause);
    }
}
