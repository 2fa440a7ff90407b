package skewlab.diagnosis;

import org.jspecify.annotations.Nullable;

/**
 * One of a shuffle's keys.
 *
 * @param text as the plan prints it, without attribute ids
 * @param sql an expression for it over its source's columns, or null if the plan does not give one
 * @param type its Spark SQL type when it is hashed, such as string or bigint, if known
 */
public record Key(String text, @Nullable String sql, @Nullable String type) {}
