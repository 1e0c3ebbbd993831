/** What every background thread of the services is made of. Uses only the JDK. */
@NullMarked
package org.charkoni.contracts.thread;

import org.jspecify.annotations.NullMarked;
