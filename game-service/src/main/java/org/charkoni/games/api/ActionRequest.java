package org.charkoni.games.api;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.charkoni.contracts.game.Part;
import org.charkoni.games.game.Action;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.DiscriminatorMapping;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.media.SchemaProperty;
import org.jspecify.annotations.Nullable;

@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @Type(name = "throw", value = ActionRequest.ThrowAction.class),
    @Type(name = "move", value = ActionRequest.MoveAction.class),
    @Type(name = "stand", value = ActionRequest.StandAction.class),
    @Type(name = "pass", value = ActionRequest.PassAction.class)
})
@Schema(
        name = "Action",
        description = "What the seat whose turn it is does. `expectedVersion` is the version that the client last saw.",
        oneOf = {
            ActionRequest.ThrowAction.class,
            ActionRequest.MoveAction.class,
            ActionRequest.StandAction.class,
            ActionRequest.PassAction.class
        },
        discriminatorProperty = "type",
        discriminatorMapping = {
            @DiscriminatorMapping(value = "throw", schema = ActionRequest.ThrowAction.class),
            @DiscriminatorMapping(value = "move", schema = ActionRequest.MoveAction.class),
            @DiscriminatorMapping(value = "stand", schema = ActionRequest.StandAction.class),
            @DiscriminatorMapping(value = "pass", schema = ActionRequest.PassAction.class)
        })
public sealed interface ActionRequest {
    long expectedVersion();

    Action action();

    @Schema(
            description = "A throw: `mouthsUp` for cowries, or `faces` for dice",
            requiredProperties = {"type", "expectedVersion"},
            properties = @SchemaProperty(name = "type", type = SchemaType.STRING, enumeration = "throw"))
    record ThrowAction(
            long expectedVersion,
            @Nullable Integer mouthsUp,
            @Nullable List<Integer> faces) implements ActionRequest {
        @Override
        public Action action() {
            return new Action.Throw(mouthsUp, faces);
        }
    }

    @Schema(
            description = "One of the turn's `moves`. The values and the parts may be in any order.",
            requiredProperties = {"type", "expectedVersion", "using", "parts"},
            properties = @SchemaProperty(name = "type", type = SchemaType.STRING, enumeration = "move"))
    record MoveAction(long expectedVersion, List<Integer> using, List<Part> parts) implements ActionRequest {
        @Override
        public Action action() {
            return new Action.Move(using, parts);
        }
    }

    @Schema(
            description = "Declines a throw, where the turn's `canStand` is true",
            requiredProperties = {"type", "expectedVersion"},
            properties = @SchemaProperty(name = "type", type = SchemaType.STRING, enumeration = "stand"))
    record StandAction(long expectedVersion) implements ActionRequest {
        @Override
        public Action action() {
            return new Action.Stand();
        }
    }

    @Schema(
            description = "Declines a move, where the turn's `canPass` is true",
            requiredProperties = {"type", "expectedVersion"},
            properties = @SchemaProperty(name = "type", type = SchemaType.STRING, enumeration = "pass"))
    record PassAction(long expectedVersion) implements ActionRequest {
        @Override
        public Action action() {
            return new Action.Pass();
        }
    }
}
