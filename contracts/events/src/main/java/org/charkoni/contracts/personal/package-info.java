/** Names and free texts. They live in a topic of their own, where they can be erased; events cite them by id. */
@NullMarked
package org.charkoni.contracts.personal;

import org.jspecify.annotations.NullMarked;
