package org.charkoni.games.audit.sheet;

import java.util.Optional;
import org.charkoni.contracts.id.TextId;

/** The words of rulings, which are kept outside the chain so that they can be erased. */
public interface Reasons {

    /** Empty once they have been erased. */
    Optional<String> of(TextId reason);
}
