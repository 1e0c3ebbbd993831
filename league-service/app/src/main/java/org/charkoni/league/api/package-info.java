/**
 * The REST routes. A write goes to the desk, which checks who may give it. A read takes state from the store and has
 * the noticeboard or the exports shape it. Routes hold no rules.
 */
@NullMarked
package org.charkoni.league.api;

import org.jspecify.annotations.NullMarked;
