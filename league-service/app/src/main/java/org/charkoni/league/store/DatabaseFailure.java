package org.charkoni.league.store;

import java.sql.SQLException;

/** An {@link SQLException}, unchecked. Its SQLSTATE tells an outage from a record that can never be stored. */
final class DatabaseFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DatabaseFailure(SQLException cause) {
        super(cause);
    }

    DatabaseFailure(String message, SQLException cause) {
        super(message, cause);
    }
}
