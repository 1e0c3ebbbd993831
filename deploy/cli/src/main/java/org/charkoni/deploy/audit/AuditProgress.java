package org.charkoni.deploy.audit;

import org.charkoni.contracts.log.Topic;

/** Is told how much of a topic has been read. */
public interface AuditProgress {

    AuditProgress SILENT = (topic, read, total) -> {};

    void reached(Topic topic, long read, long total);
}
