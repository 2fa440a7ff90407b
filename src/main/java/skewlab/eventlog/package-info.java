/** Finds Spark event logs in files, folders and zips, and reads them into runs. */
@NullMarked
package skewlab.eventlog;

import org.jspecify.annotations.NullMarked;
