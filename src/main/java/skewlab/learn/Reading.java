package skewlab.learn;

import skewlab.base.Certainty;

/** A figure as text, and how it is known. */
record Reading(String text, Certainty certainty) {}
