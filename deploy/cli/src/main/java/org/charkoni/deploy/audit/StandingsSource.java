package org.charkoni.deploy.audit;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.deploy.client.ServiceClient;
import org.jspecify.annotations.Nullable;

/** The standings that the league service publishes. */
public interface StandingsSource {

    /** As they stand, or as they stood at an instant. Throws {@link Failure} if they cannot be had. */
    JsonNode standings(TournamentId tournament, @Nullable Instant asOf) throws InterruptedException;

    static StandingsSource at(ServiceClient league) {
        return (tournament, asOf) ->
                league.get("tournaments/" + tournament + "/standings" + (asOf == null ? "" : "?asOf=" + asOf));
    }
}
