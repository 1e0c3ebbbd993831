package org.charkoni.league.api;

import jakarta.ws.rs.core.Response;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.charkoni.contracts.log.Unavailable;
import org.charkoni.http.problem.Problem;
import org.charkoni.http.problem.ProblemMappers;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Tells a database that is away, which is worth another try, from a fault of ours. */
public class DatabaseOutageMapper {
    /** SQLSTATE classes: connection exception, insufficient resources, operator intervention. */
    private static final List<String> AWAY = List.of("08", "53", "57");

    @ServerExceptionMapper
    public Response databaseAway(RuntimeException e) {
        return isOutage(e)
                ? Problem.of(new Unavailable("PostgreSQL did not answer.")).response()
                : new ProblemMappers().unexpected(e);
    }

    /** A rollback that fails as well may hide the reason among the suppressed exceptions. */
    private static boolean isOutage(@Nullable Throwable failure) {
        if (failure == null) {
            return false;
        }
        // The pool gives no state when it cannot get a connection in time.
        if (failure instanceof SQLException sql
                && (sql.getSQLState() == null || AWAY.stream().anyMatch(sql.getSQLState()::startsWith))) {
            return true;
        }
        return isOutage(failure.getCause())
                || Arrays.stream(failure.getSuppressed()).anyMatch(DatabaseOutageMapper::isOutage);
    }
}
