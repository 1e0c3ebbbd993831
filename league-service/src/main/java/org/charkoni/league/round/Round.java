package org.charkoni.league.round;

import java.util.List;
import org.charkoni.contracts.league.Bye;

/** A published round. An entry that is at no table and has no bye was absent, for no points. */
public record Round(int number, List<Meeting> meetings, List<Bye> byes) {}
