package org.charkoni.http.access;

import org.charkoni.contracts.access.Grant;
import org.charkoni.contracts.log.Command;
import org.charkoni.contracts.log.CommandId;

/** Somebody with a valid token, and the command that their request gives. */
public record Caller(Grant grant, CommandId commandId) {
    public Command command() {
        return new Command(commandId, grant.actor());
    }
}
