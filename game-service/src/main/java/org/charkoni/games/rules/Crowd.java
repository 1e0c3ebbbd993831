package org.charkoni.games.rules;

import org.charkoni.contracts.variant.Seat;
import org.jspecify.annotations.Nullable;

/**
 * The pieces on one cell, as a seat sees them.
 *
 * @param largestFoeGroup the most foes of one colour
 * @param friend the owner of one of the friends, if there are any; likewise the other seats
 */
record Crowd(
        int friends,
        int foes,
        int largestFoeGroup,
        @Nullable Seat friend,
        @Nullable Seat foe,
        @Nullable Seat foeWithTwins,
        @Nullable Seat partnerWithTwins) {
    private static final Crowd NOBODY = new Crowd(0, 0, 0, null, null, null, null);
    private static final Seat[] SEATS = Seat.values();

    /** Leaves out so many of the seat's own pieces: those that come round to the cell that they left. */
    static Crowd on(int cell, Track track, Position position, Seat seat, int leftOut) {
        return position.isVacant(cell) ? NOBODY : counted(cell, track, position, seat, leftOut);
    }

    private static Crowd counted(int cell, Track track, Position position, Seat seat, int leftOut) {
        Crowd crowd = NOBODY;
        for (Seat owner : SEATS) {
            int pieces = owner == seat ? -leftOut : 0;
            boolean twins = false;
            for (int i = 0; i < position.perSeat(); i++) {
                if (position.cell(owner, i) == cell) {
                    pieces++;
                    twins |= position.isTwin(owner, i);
                }
            }
            if (pieces > 0) {
                crowd = track.friends(seat, owner)
                        ? crowd.withFriends(owner, pieces, twins && owner != seat)
                        : crowd.withFoes(owner, pieces, twins);
            }
        }
        return crowd;
    }

    private Crowd withFriends(Seat owner, int pieces, boolean partnersTwins) {
        Seat twins = partnersTwins ? owner : partnerWithTwins;
        return new Crowd(friends + pieces, foes, largestFoeGroup, owner, foe, foeWithTwins, twins);
    }

    private Crowd withFoes(Seat owner, int pieces, boolean twins) {
        return new Crowd(
                friends,
                foes + pieces,
                Math.max(largestFoeGroup, pieces),
                friend,
                pieces > largestFoeGroup ? owner : foe,
                twins ? owner : foeWithTwins,
                partnerWithTwins);
    }
}
