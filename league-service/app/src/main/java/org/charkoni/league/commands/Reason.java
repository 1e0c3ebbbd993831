package org.charkoni.league.commands;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "Why something is being undone")
public record Reason(
        @Schema(examples = "The slip was for another table") String reason) {}
