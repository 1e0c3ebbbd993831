package org.charkoni.contracts.log;

/** The three topics. */
public enum Topic {
    /** One stream a game. */
    GAMES("charkoni.games"),
    /** One stream a club, and one for the installation. */
    LEAGUE("charkoni.league"),
    /** One record a name or free text; a tombstone erases it. */
    PERSONAL("charkoni.personal");

    public static final int MAX_RECORD_BYTES = 8 << 20;

    private final String kafkaName;

    Topic(String kafkaName) {
        this.kafkaName = kafkaName;
    }

    public String kafkaName() {
        return kafkaName;
    }

    public boolean isPermanent() {
        return this != PERSONAL;
    }
}
