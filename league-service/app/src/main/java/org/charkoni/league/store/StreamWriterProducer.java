package org.charkoni.league.store;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.StreamWriter;
import org.charkoni.contracts.log.Topic;

/** The one writer to clubs' streams, so that commands and process managers queue together. */
@Singleton
class StreamWriterProducer {
    @Produces
    @Singleton
    StreamWriter<LeagueEvent> writer(Log log, ClubHeads heads) {
        return new StreamWriter<>(Topic.LEAGUE, Codec.LEAGUE, log, heads, Clock.systemUTC());
    }
}
