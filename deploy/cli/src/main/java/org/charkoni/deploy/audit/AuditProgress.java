package org.charkoni.deploy.audit;

import org.charkoni.contracts.log.Topic;

/** Hears how far a pass over a topic has come. */
public interface AuditProgress {

    AuditProgress SILENT = (topic, read, total) -> {};

    void reached(Topic topic, long read, long total);
}
