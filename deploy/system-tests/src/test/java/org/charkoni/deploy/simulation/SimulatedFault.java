package org.charkoni.deploy.simulation;

/** What can go wrong. Each seed gives each a likelihood of its own, and leaves some out. */
enum SimulatedFault {
    RECORD_LOST,
    /** The writer gives up, and the record lands at some later time. */
    RECORD_LATE,
    ACKNOWLEDGEMENT_LOST,
    /** The record lands again at some later time. */
    DUPLICATE,
    KAFKA_SILENT,
    /** The service answered, and its client repeats the command since it never heard. */
    ANSWER_LOST,
    /** Others carry out whole commands while this instance is in the middle of one. */
    PAUSE,
    RESTART,
    /** A running instance's store loses its latest commits, perhaps while a writer waits. */
    STORE_MOVED_BACK,
    STORE_AWAY,
    /** What a poll has brought must be fetched again, since the topics are being checked. */
    TOPICS_UNVERIFIED,
    /** Bytes that are no envelope, or a record with the next version that follows another history. */
    STRAY_RECORD
}
