package skewlab.learn;

import java.util.Arrays;
import skewlab.base.BadInputException;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.diagnosis.Words;
import skewlab.fixes.Balance;
import skewlab.fixes.KeyLoad;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.fixes.SaltCurve;
import skewlab.fixes.WrittenFiles;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.shuffle.Murmur3;

/** The figures of a table's experiment that a lesson's text can quote. */
enum TableFigure {
  LARGEST,
  MEDIAN,
  RATIO,
  PER_PARTITION,
  TASKS,
  EMPTY_PARTITIONS,
  SHUFFLED,
  COPIES,
  TOP_KEY,
  TOP_KEY_SHARE,
  TOP_KEY_ROWS,
  TOP_KEY_HASH,
  TOP_KEY_PARTITION,
  PARTITIONS_REACHED,
  NULL_SHARE,
  NULL_ROWS,
  DISTINCT_KEYS,
  LARGEST_SIZE,
  MEDIAN_SIZE,
  ENOUGH_SALTS,
  STAGE_TIME,
  LONGEST_TASK,
  ALL_BUT_ONE_TIME,
  IDLE_SHARE,
  IN_MEMORY,
  DISTINCT,
  SALTED_DISTINCT,
  FILES,
  FILES_UNSHUFFLED,
  PLAN,
  EXTRA_ROWS;

  private static final int MOST_LISTED = 16;

  Reading read(TableExperiment experiment) {
    Preview preview = experiment.preview;
    KeyProfile profile = preview.profile();
    Balance after = preview.after();
    KeyCount top = experiment.largestKey();
    Certainty placed = preview.certainty();
    Certainty counted = experiment.countCertainty();
    double scale = experiment.job.size().rows() / (double) profile.totalRows();
    return switch (this) {
      case LARGEST -> rows(after.largest(), placed);
      case MEDIAN -> rows(after.median(), placed);
      case RATIO -> new Reading(Units.times(after.ratio()), placed);
      case PER_PARTITION -> new Reading(listed(after.rows()), placed);
      case TASKS -> rows(after.rows().length, placed);
      case EMPTY_PARTITIONS ->
          rows(Arrays.stream(after.rows()).filter(rows -> rows == 0).count(), placed);
      case SHUFFLED -> rows(after.shuffledRows(), placed);
      case COPIES -> rows(preview.copiedRows().orElse(0), counted);
      case TOP_KEY -> new Reading(top.value().shortLabel(), counted);
      case TOP_KEY_SHARE -> new Reading(Units.percent(profile.shareOf(top.rows())), counted);
      case TOP_KEY_ROWS -> rows(Math.round(top.rows() * scale), counted);
      case TOP_KEY_HASH -> rows(top.hash(), Certainty.EXACT);
      case TOP_KEY_PARTITION ->
          rows(
              Murmur3.partitionOf(top.hash(), preview.plan().partitions(experiment.job)),
              Certainty.EXACT);
      case PARTITIONS_REACHED ->
          rows(
              after.hotKeys().stream().mapToInt(KeyLoad::partitionsReached).findFirst().orElse(0),
              placed);
      case NULL_SHARE -> new Reading(Units.percent(profile.shareOf(profile.nullRows())), counted);
      case NULL_ROWS -> rows(Math.round(profile.nullRows() * scale), counted);
      case DISTINCT_KEYS -> rows(profile.distinctKeys(), counted);
      case LARGEST_SIZE -> size(after.largest() * experiment.job.bytesPerRow());
      case MEDIAN_SIZE -> size(after.median() * experiment.job.bytesPerRow());
      case ENOUGH_SALTS -> {
        SaltCurve curve = experiment.saltCurve();
        yield rows(curve.enoughSalts(), curve.certainty());
      }
      case STAGE_TIME -> time(experiment.schedule().stageMillis());
      case LONGEST_TASK -> time(experiment.schedule().longestMillis());
      case ALL_BUT_ONE_TIME -> time(experiment.schedule().allButOneMillis());
      case IDLE_SHARE ->
          new Reading(Units.percent(experiment.schedule().idleShare()), Certainty.ESTIMATED);
      case IN_MEMORY -> size((double) experiment.broadcastBytes());
      case DISTINCT -> rows(experiment.distinctOverSalts(1), counted);
      case SALTED_DISTINCT ->
          rows(experiment.distinctOverSalts(experiment.settings.get(Setting.SALTS)), counted);
      case FILES -> {
        WrittenFiles files = WrittenFiles.after(preview);
        yield rows(files.count(), files.exact() ? Certainty.EXACT : Certainty.ESTIMATED);
      }
      case FILES_UNSHUFFLED ->
          rows(experiment.counted.filesWithoutShuffle(experiment.job.size().mapTasks()), counted);
      case PLAN -> new Reading(PreviewText.fixes(preview), placed);
      case EXTRA_ROWS -> rows(Challenge.extraRows(preview), counted);
    };
  }

  /** Every digit only where every digit is known. */
  static Reading rows(long count, Certainty certainty) {
    return new Reading(
        certainty == Certainty.EXACT ? Units.whole(count) : Units.compact((double) count),
        certainty);
  }

  private static Reading size(double bytes) {
    return new Reading(Units.bytes(bytes), Certainty.ESTIMATED);
  }

  private static Reading time(long millis) {
    return new Reading(Units.duration((double) millis), Certainty.ESTIMATED);
  }

  private static String listed(long[] rows) {
    if (rows.length > MOST_LISTED) {
      throw new BadInputException("per-partition lists up to " + MOST_LISTED + " partitions.");
    }

    return Words.list(Arrays.stream(rows).mapToObj(Units::whole).toList(), "and");
  }
}
