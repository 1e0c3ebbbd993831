package org.charkoni.league.api;

import io.quarkus.narayana.jta.QuarkusTransactionException;
import jakarta.persistence.PersistenceException;
import jakarta.ws.rs.core.Response;
import java.sql.SQLException;
import java.util.List;
import org.charkoni.contracts.log.Unavailable;
import org.charkoni.http.problem.Problem;
import org.charkoni.http.problem.ProblemMappers;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Tells a database that is away, which is worth another try, from a fault of ours. */
public class Outages {
    /** SQLSTATE classes: connection exception, insufficient resources, operator intervention. */
    private static final List<String> AWAY = List.of("08", "53", "57");

    @ServerExceptionMapper({PersistenceException.class, QuarkusTransactionException.class})
    public Response databaseAway(RuntimeException e) {
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            // The pool gives no state when it cannot get a connection in time.
            if (cause instanceof SQLException sql
                    && (sql.getSQLState() == null || AWAY.stream().anyMatch(sql.getSQLState()::startsWith))) {
                return Problem.of(new Unavailable("PostgreSQL did not answer.")).response();
            }
        }
        return new ProblemMappers().unexpected(e);
    }
}
