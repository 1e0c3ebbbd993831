/** Lists, a page at a time. */
@NullMarked
package org.charkoni.http.paging;

import org.jspecify.annotations.NullMarked;
