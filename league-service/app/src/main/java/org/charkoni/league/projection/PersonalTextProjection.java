package org.charkoni.league.projection;

import jakarta.inject.Singleton;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.RecordAcceptor;
import org.charkoni.contracts.log.Topic;
import org.charkoni.league.readmodel.PersonalTextRepository;
import org.charkoni.league.store.CheckpointRepository;
import org.charkoni.league.store.DatabaseErrors;
import org.charkoni.league.store.PersonalTexts;

/** The personal topic in the database. */
@Singleton
class PersonalTextProjection extends DatabaseProjection {
    private static final int TEXTS_PER_PAGE = 1_000;

    private final RecordAcceptor acceptor;
    private final PersonalTextRepository stored;
    private final PersonalTexts cached;

    PersonalTextProjection(
            CheckpointRepository checkpoints,
            RecordAcceptor acceptor,
            PersonalTextRepository stored,
            PersonalTexts cached) {
        super(checkpoints);
        this.acceptor = acceptor;
        this.stored = stored;
        this.cached = cached;
    }

    @Override
    public Topic topic() {
        return Topic.PERSONAL;
    }

    @Override
    Runnable write(Batch fresh) {
        stored.save(acceptor.texts(fresh));
        return () -> {};
    }

    @Override
    void committed(Batch batch) {
        cached.forget(batch.streams());
    }

    @Override
    void resume() {
        while (DatabaseErrors.inTransaction(() -> stored.fillInKeys(TEXTS_PER_PAGE))) {
            // Each page is a transaction of its own.
        }
        cached.forgetAll();
    }
}
