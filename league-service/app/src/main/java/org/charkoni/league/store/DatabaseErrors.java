package org.charkoni.league.store;

import io.quarkus.narayana.jta.QuarkusTransaction;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.transaction.xa.XAException;
import org.charkoni.contracts.log.StoreUnavailable;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.refusal.Refused;

/** Tells a database that is away, which is worth another try, from a fault of ours. */
public final class DatabaseErrors {
    /**
     * SQLSTATEs: no connection; a read-only or timed-out transaction; a refused login; no database; a deadlock; no
     * room; a lock not had in time; a shutdown; a failing disk; and a table that is missing, as during a restore.
     */
    private static final List<String> AWAY = List.of("08", "25", "28", "3D", "40", "53", "55", "57", "58", "42P01");

    private DatabaseErrors() {}

    /** A rollback that fails as well may hide the reason among the suppressed exceptions. */
    public static boolean isOutage(Throwable failure) {
        if (failure instanceof SQLException sql) {
            // The pool gives no state when it cannot get a connection in time.
            return sql.getSQLState() == null || AWAY.stream().anyMatch(sql.getSQLState()::startsWith);
        }
        return failure instanceof XAException
                || Stream.concat(Stream.ofNullable(failure.getCause()), Stream.of(failure.getSuppressed()))
                        .anyMatch(DatabaseErrors::isOutage);
    }

    /** An outage, or a refusal that asks for another try. */
    public static boolean isTransient(RuntimeException failure) {
        return isOutage(failure)
                || (failure instanceof Refused refused && refused.refusal().kind() == Refusal.Kind.UNAVAILABLE);
    }

    /** Runs work for the log's follower in a transaction, and tells it of an outage as {@link StoreUnavailable}. */
    public static <T> T inTransaction(Supplier<T> work) {
        try {
            return QuarkusTransaction.requiringNew().call(work::get);
        } catch (RuntimeException e) {
            throw isTransient(e) ? new StoreUnavailable(e) : e;
        }
    }
}
