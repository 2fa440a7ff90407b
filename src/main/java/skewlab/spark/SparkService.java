package skewlab.spark;

import skewlab.keys.DataScanner;
import skewlab.recipes.Trial;

/** All that the worker can be asked. Every method's last parameter is its progress. */
public interface SparkService extends DataScanner, Trial.Runner {}
