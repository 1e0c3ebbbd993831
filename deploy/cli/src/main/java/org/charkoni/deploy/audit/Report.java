package org.charkoni.deploy.audit;

import java.util.List;

/**
 * What an audit has checked and found.
 *
 * @param records of the games
 * @param outcomes that the clubs' streams have noted
 * @param tournaments whose standings were worked out again
 */
public record Report(
        boolean sound, int games, long records, int outcomes, int tournaments, List<AuditFinding> findings) {}
