package skewlab.spark.worker;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.base.Progress;
import skewlab.keys.ColumnSkew;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.KeyedData;
import skewlab.keys.Salt;
import skewlab.keys.SaltCounts;
import skewlab.keys.Spread;
import skewlab.keys.TableInfo;
import skewlab.recipes.Trial;
import skewlab.spark.SparkService;

/** Hands each request to the code that answers it. */
final class WorkerService implements SparkService {
  private final Engine engine;
  private final Tables tables;

  WorkerService(Engine engine) {
    this.engine = engine;
    this.tables = new Tables(engine);
  }

  @Override
  public TableInfo describe(DataSource source, Progress progress) {
    engine.step("Reading the first rows", progress);
    return tables.describe(source);
  }

  @Override
  public List<Field> resolve(DataSource source, List<String> texts, Progress progress) {
    engine.step("Reading the columns", progress);
    return texts.stream().map(text -> tables.resolve(source, text)).toList();
  }

  @Override
  public KeyProfile profile(KeyedData data, int partitions, Progress progress) {
    return scans(data, progress).profile(partitions);
  }

  @Override
  public List<KeyCount> find(KeyedData data, List<KeyValue> values, Progress progress) {
    return values.isEmpty() ? List.of() : scans(data, progress).find(values);
  }

  @Override
  public Spread countSpread(KeyedData data, @Nullable Salt salt, int modulus, Progress progress) {
    return scans(data, progress).countSpread(salt, modulus);
  }

  @Override
  public List<SaltCounts> countSalts(
      KeyedData data, List<KeyValue> values, Salt salt, Progress progress) {
    return values.isEmpty() ? List.of() : scans(data, progress).countSalts(values, salt);
  }

  @Override
  public Trial.Outcome run(Trial trial, Progress progress) {
    return new Trials(engine, tables).run(trial, progress);
  }

  private KeyScans scans(KeyedData data, Progress progress) {
    engine.step("Opening " + data.source().name(), progress);
    return new KeyScans(engine, tables.get(data.source()), data, progress);
  }

  @Override
  public List<ColumnSkew> rankColumns(DataSource source, Progress progress) {
    return ColumnRanking.of(engine, tables.get(source), progress);
  }
}
