package org.charkoni.contracts.league;

import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.variant.Seat;

/** Who plays a seat, and for which entry. One person takes both seats of a side if they have no partner. */
public record Sitter(Seat seat, EntryId entry, PlayerId player) {}
