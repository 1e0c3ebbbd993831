package org.charkoni.games.rules;

import org.charkoni.contracts.variant.Seat;
import org.jspecify.annotations.Nullable;

/**
 * The pieces on one cell, as a seat sees them.
 *
 * @param largestFoeGroup the most foes of one colour
 * @param friend the owner of one of the friends, if there are any; likewise the other seats
 */
record CellOccupants(
        int friends,
        int foes,
        int largestFoeGroup,
        @Nullable Seat friend,
        @Nullable Seat foe,
        @Nullable Seat foeWithTwins,
        @Nullable Seat partnerWithTwins) {
    private static final CellOccupants NOBODY = new CellOccupants(0, 0, 0, null, null, null, null);
    private static final Seat[] SEATS = Seat.values();

    /** Leaves out so many of the seat's own pieces: those that come round to the cell that they left. */
    static CellOccupants on(int cell, Track track, Position position, Seat seat, int leftOut) {
        CellOccupants occupants = NOBODY;
        for (int seats = position.seatsPerhapsOn(cell); seats != 0; seats &= seats - 1) {
            Seat owner = SEATS[Integer.numberOfTrailingZeros(seats)];
            int pieces = position.countOn(cell, owner) - (owner == seat ? leftOut : 0);
            boolean twins = pieces > 1 && position.hasTwinsOn(cell, owner);
            if (pieces > 0) {
                occupants = (track.side(seat) & Track.bit(owner)) != 0
                        ? occupants.withFriends(owner, pieces, twins && owner != seat)
                        : occupants.withFoes(owner, pieces, twins);
            }
        }
        return occupants;
    }

    private CellOccupants withFriends(Seat owner, int pieces, boolean partnersTwins) {
        Seat twins = partnersTwins ? owner : partnerWithTwins;
        return new CellOccupants(friends + pieces, foes, largestFoeGroup, owner, foe, foeWithTwins, twins);
    }

    private CellOccupants withFoes(Seat owner, int pieces, boolean twins) {
        return new CellOccupants(
                friends,
                foes + pieces,
                Math.max(largestFoeGroup, pieces),
                friend,
                pieces > largestFoeGroup ? owner : foe,
                twins ? owner : foeWithTwins,
                partnerWithTwins);
    }
}
