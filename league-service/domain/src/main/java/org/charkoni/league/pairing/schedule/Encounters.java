package org.charkoni.league.pairing.schedule;

import java.util.List;

/** How often entries have met, and what each further meeting costs: the more, the more often they have met. */
public final class Encounters {
    private static final int PARTNER_WEIGHT = 4;
    private static final int OWED_BONUS = 4;

    private final PairCounts opponents;
    private final PairCounts partners;
    private final boolean partnered;
    private final int owed;

    /**
     * Starts from copies of the counts.
     *
     * @param owed how often each pair must meet (as partners, where there are partners); such meetings come first
     */
    public Encounters(PairCounts opponents, PairCounts partners, boolean partnered, int owed) {
        this.opponents = opponents.copy();
        this.partners = partners.copy();
        this.partnered = partnered;
        this.owed = owed;
    }

    public Encounters copy() {
        return new Encounters(opponents, partners, partnered, owed);
    }

    boolean partnered() {
        return partnered;
    }

    public void add(List<int[]> round) {
        for (int[] table : round) {
            for (int i = 0; i < table.length; i++) {
                for (int j = 0; j < i; j++) {
                    change(table[i], table[j], i - j, 1);
                }
            }
        }
    }

    /** Whether any two of these have yet to meet as often as is owed. */
    public boolean owesAny(int[] entries) {
        PairCounts counts = partnered ? partners : opponents;
        for (int i = 0; i < entries.length && owed > 0; i++) {
            for (int j = 0; j < i; j++) {
                if (counts.get(entries[i], entries[j]) < owed) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Adds (1) or takes back (-1) a meeting of two entries so many seats apart, and returns the change in cost. */
    int change(int a, int b, int seatsApart, int change) {
        boolean asPartners = partnered && seatsApart % 2 == 0;
        PairCounts counts = asPartners ? partners : opponents;
        int before = counts.get(a, b) + Math.min(0, change);
        counts.add(a, b, change);
        int cost = owed > 0 && asPartners == partnered && before >= owed ? before + OWED_BONUS : before;
        return change * (asPartners ? PARTNER_WEIGHT * cost : cost);
    }
}
