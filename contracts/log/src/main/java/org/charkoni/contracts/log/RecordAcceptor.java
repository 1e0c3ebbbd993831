package org.charkoni.contracts.log;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.personal.PersonalText;
import org.jspecify.annotations.Nullable;

/** Sorts a batch into what a store applies and what it skips. A batch can throw {@link RecordTooNew}. */
public final class RecordAcceptor {
    /** Fewer records are not worth waking another thread for. */
    private static final int WORTH_SHARING = 1_000;

    /** All that can be worked out of a record without the ones before it. Junk has no envelope. */
    private record Parsed<E>(
            RawRecord record,
            Hash hash,
            @Nullable Envelope<E> envelope,
            @Nullable RecordTooNew tooNew) {}

    private final LogHealth health;

    public RecordAcceptor(LogHealth health) {
        this.health = health;
    }

    /**
     * The records that continue their streams, in order.
     *
     * @param storedHeads a stream's head before this batch
     */
    public <E> List<Accepted<E>> accepted(Batch batch, Codec<E> codec, Function<UUID, Head> storedHeads) {
        Map<UUID, Head> heads = new HashMap<>();
        List<Accepted<E>> accepted = new ArrayList<>();
        for (Parsed<E> parsed : parse(batch, codec)) {
            if (parsed.tooNew() != null) {
                throw parsed.tooNew();
            }
            RawRecord record = parsed.record();
            byte[] bytes = record.value();
            Envelope<E> envelope = parsed.envelope();
            if (bytes == null || envelope == null) {
                health.skippedJunk();
            } else if (!batch.partition().holds(envelope.stream())) {
                health.foundGap(
                        envelope.stream(),
                        "a record of stream %s is in the wrong partition, %s"
                                .formatted(envelope.stream(), batch.partition()));
            } else if (continues(heads.computeIfAbsent(envelope.stream(), storedHeads), envelope)) {
                reportIfUnreadable(envelope);
                Accepted<E> next = new Accepted<>(envelope, bytes, parsed.hash(), record.offset());
                heads.put(envelope.stream(), next.head());
                accepted.add(next);
            }
        }
        return accepted;
    }

    /** The last word of a batch of the personal topic on each text. A text that was erased maps to nothing. */
    public Map<TextId, Optional<String>> texts(Batch batch) {
        Map<TextId, Optional<String>> texts = new LinkedHashMap<>();
        for (RawRecord record : batch.records()) {
            try {
                TextId id = TextId.fromString(String.valueOf(record.key()));
                byte[] bytes = record.value();
                texts.put(id, bytes == null ? Optional.empty() : Optional.of(textOf(bytes)));
            } catch (RecordTooNew tooNew) {
                throw tooNew.at(record.offset());
            } catch (IOException | IllegalArgumentException e) {
                health.skippedJunk();
            }
        }
        return texts;
    }

    /** Such a record still moves its stream's head, or readers would part ways. */
    private void reportIfUnreadable(Envelope<?> envelope) {
        if (!envelope.hasReadableEvents()) {
            health.raise(Alarm.misfit(envelope.stream(), envelope.version(), "its events cannot be read"));
        }
    }

    private boolean continues(Head head, Envelope<?> envelope) {
        if (head.accepts(envelope)) {
            return true;
        }
        if (head.isGapBefore(envelope)) {
            health.foundGap(
                    envelope.stream(),
                    "stream %s goes from version %d to %d"
                            .formatted(envelope.stream(), head.version(), envelope.version()));
        } else {
            health.skippedLostRace();
        }
        return false;
    }

    /** On every processor while catching up, when parsing and hashing are most of the work. */
    private static <E> List<Parsed<E>> parse(Batch batch, Codec<E> codec) {
        List<RawRecord> records = batch.records();
        return (records.size() < WORTH_SHARING ? records.stream() : records.parallelStream())
                .map(record -> parse(record, codec))
                .toList();
    }

    private static <E> Parsed<E> parse(RawRecord record, Codec<E> codec) {
        byte[] bytes = record.value();
        try {
            Envelope<E> envelope = bytes == null ? null : codec.decode(bytes).orElse(null);
            boolean underItsKey =
                    envelope != null && envelope.stream().toString().equals(record.key());
            return new Parsed<>(record, record.hash(), underItsKey ? envelope : null, null);
        } catch (RecordTooNew tooNew) {
            return new Parsed<>(record, Hash.NONE, null, tooNew.at(record.offset()));
        }
    }

    private static String textOf(byte[] bytes) throws IOException {
        JsonNode value = Json.MAPPER.readTree(bytes);
        RecordTooNew.unlessKnown(value.path("schema"), PersonalText.SCHEMA);
        String text = value.path("text").textValue();
        if (text == null || text.indexOf('\0') >= 0) {
            throw new IOException("Not a personal text");
        }
        return text;
    }
}
