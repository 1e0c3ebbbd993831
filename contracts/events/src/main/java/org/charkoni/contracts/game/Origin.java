package org.charkoni.contracts.game;

import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;

/** The table that a game was opened for. */
public record Origin(ClubId club, TournamentId tournament, TableId table) {}
