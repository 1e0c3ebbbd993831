package org.charkoni.deploy.simulation;

import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Head;

/** The acceptance rule, and two ways to break it. Each works by what a store tells the real acceptor of a stream's head. */
enum AcceptanceRule {
    SOUND,
    /** A record that lost its race is accepted too. */
    LOSERS_COUNT,
    /** The next version is accepted whichever record it claims to follow. */
    HASH_IGNORED;

    Head headFor(Envelope<?> record, Head actual) {
        return switch (this) {
            case SOUND -> actual;
            case LOSERS_COUNT ->
                record.version() == actual.version()
                        ? new Head(record.version() - 1, record.prev(), actual.at())
                        : actual;
            case HASH_IGNORED -> new Head(actual.version(), record.prev(), actual.at());
        };
    }
}
