package org.charkoni.contracts.game;

import org.charkoni.contracts.json.Keyword;

/** Who throws: people at the table, or the server. */
public enum Dice implements Keyword {
    TABLE,
    SERVER
}
