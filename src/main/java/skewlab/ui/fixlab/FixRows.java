package skewlab.ui.fixlab;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import skewlab.base.TypedNumbers;
import skewlab.base.Units;
import skewlab.fixes.AqeOutlook;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.KeySelection;
import skewlab.fixes.Operation;
import skewlab.fixes.SaltCurve;
import skewlab.fixes.Salting;
import skewlab.keys.KeyValue;
import skewlab.keys.Salt;
import skewlab.keys.Spread;
import skewlab.shuffle.AqeSettings;
import skewlab.ui.common.CountSlider;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.ValueField;

/** Makes each fix's row with its own controls. */
final class FixRows {
  private final FixLabViewModel model;

  FixRows(FixLabViewModel model) {
    this.model = model;
  }

  FixRow rowOf(Fix fix) {
    return switch (fix) {
      case AQE -> aqe();
      case PARTITIONS -> morePartitions();
      case BROADCAST -> new FixRow(fix, model, FixRow.Settings.NONE);
      case REBALANCE -> rebalance();
      case DROP_NULLS ->
          keySelection(fix, FixPlan::dropped, FixPlan::dropping, KeyValue::looksLikePlaceholder);
      case SPLIT_KEYS ->
          keySelection(fix, FixPlan::split, FixPlan::splitting, key -> !key.hasNull());
      case SALT -> salt();
    };
  }

  private FixRow aqe() {
    ValueField<Double> factor =
        new ValueField<>(
            "aqe-factor",
            "Factor over the median",
            Units::plain,
            TypedNumbers::factor,
            value -> changeAqe(aqe -> aqe.withFactor(value)));
    ValueField<Long> threshold =
        ValueField.ofBytes(
            "aqe-threshold", "Threshold", bytes -> changeAqe(aqe -> aqe.withThreshold(bytes)));
    ValueField<Long> advisory = advisorySize("aqe-advisory");
    CheckBox usedAgain =
        Nodes.checkBox(
            "A later step groups or joins on this key",
            on -> model.changeJob(job -> job.with(job.environment().withKeyUsedAgain(on))));
    CheckBox force =
        Nodes.checkBox("forceOptimizeSkewedJoin", on -> changeAqe(aqe -> aqe.withForce(on)));
    Label remedyText = Nodes.paragraph("", "reason");
    VBox remedy =
        Nodes.column(
            remedyText,
            Nodes.withId(
                "aqe-remedy",
                Nodes.link(
                    "Use these settings",
                    () -> remedy().ifPresent(settings -> changeAqe(aqe -> settings)))));
    FixRow.Settings settings =
        preview -> {
          AqeSettings aqe = preview.plan().aqe();
          factor.show(aqe.skewedPartitionFactor());
          threshold.show(aqe.thresholdBytes());
          advisory.show(aqe.advisoryBytes());
          force.setSelected(aqe.force());
          usedAgain.setSelected(preview.job().environment().keyUsedAgain());
          Optional<AqeSettings> better = remedy();
          better.ifPresent(
              wanted ->
                  remedyText.setText("It would with " + AqeOutlook.changes(aqe, wanted) + "."));
          Nodes.show(remedy, better.isPresent());
        };
    return new FixRow(
        Fix.AQE, model, settings, remedy, factor, threshold, advisory, usedAgain, force);
  }

  private Optional<AqeSettings> remedy() {
    return AqeOutlook.of(model.preview.get().profile(), model.job(), model.plan()).remedy();
  }

  private FixRow rebalance() {
    ValueField<Long> advisory = advisorySize("rebalance-advisory");
    return new FixRow(
        Fix.REBALANCE,
        model,
        preview -> advisory.show(preview.plan().aqe().advisoryBytes()),
        advisory);
  }

  private ValueField<Long> advisorySize(String id) {
    return ValueField.ofBytes(
        id, "Advisory size", bytes -> changeAqe(aqe -> aqe.withAdvisory(bytes)));
  }

  private void changeAqe(UnaryOperator<AqeSettings> change) {
    model.changePlan(plan -> plan.with(change.apply(plan.aqe())));
  }

  private FixRow morePartitions() {
    CountSlider count =
        new CountSlider(
            "more-partitions",
            "Partitions after",
            CountSlider.PARTITION_STOPS,
            Spread.MAX_PARTITIONS,
            wanted -> model.changePlan(plan -> plan.withMorePartitions(wanted)));
    return new FixRow(
        Fix.PARTITIONS, model, preview -> count.show(preview.plan().morePartitions()), count);
  }

  private FixRow keySelection(
      Fix fix,
      Function<FixPlan, KeySelection> selection,
      BiFunction<FixPlan, KeySelection, FixPlan> select,
      Predicate<KeyValue> offered) {
    CheckBox nulls =
        Nodes.checkBox(
            "Null keys",
            on ->
                model.changePlan(
                    plan ->
                        select.apply(plan, new KeySelection(on, selection.apply(plan).values()))));
    Label nullShare = Nodes.label("", "muted");
    KeyTicks keys =
        new KeyTicks(
            values ->
                model.changePlan(
                    plan ->
                        select.apply(
                            plan, new KeySelection(selection.apply(plan).nulls(), values))));
    FixRow.Settings settings =
        preview -> {
          KeySelection chosen = selection.apply(model.plan());
          nulls.setSelected(chosen.nulls());
          nullShare.setText(Units.percent(preview.profile().shareOf(preview.profile().nullRows())));
          keys.show(
              model.offeredKeys(chosen.values()).stream()
                  .filter(key -> offered.test(key.value()))
                  .toList(),
              chosen.values(),
              preview.profile());
        };
    return new FixRow(fix, model, settings, Nodes.row(nulls, Nodes.spacer(), nullShare), keys);
  }

  private FixRow salt() {
    CountSlider count =
        new CountSlider(
            "salts",
            "Salts",
            SaltCurve.countsFor(model.scenario.profile()),
            Salt.MAX_COUNT,
            wanted -> model.changeSalting(salting -> salting.withCount(wanted)));
    ColumnChoice column =
        new ColumnChoice(
            "salt-by",
            "Salt by",
            model.scenario.columns(),
            chosen -> model.changeSalting(salting -> salting.by(chosen)));
    Label standIn =
        Nodes.paragraph(
            "This name is a stand-in. Type a column that varies within a key.", "muted", "reason");
    KeyTicks keys = new KeyTicks(values -> model.changeSalting(salting -> salting.of(values)));
    CheckBox all =
        Nodes.withId(
            "salt-all",
            Nodes.checkBox(
                "All keys, to see what that costs",
                on -> model.changeSalting(salting -> salting.ofAllKeys(on))));
    CheckBox asInt =
        Nodes.checkBox(
            "An int from hash(), as in tutorials",
            on -> model.changeSalting(salting -> salting.asInt(on)));
    FixRow.Settings settings =
        preview -> {
          Salting salting = model.plan().salting();
          KeySelection gone = preview.plan().unshuffled(preview.job());
          count.show(salting.salt().count());
          column.show(salting.salt().column());
          Nodes.show(column, preview.job().operation() != Operation.COUNT_DISTINCT);
          Nodes.show(
              standIn,
              column.isVisible()
                  && model.scenario.columns().isEmpty()
                  && salting.salt().column().equals(Salting.likelyColumn(List.of())));
          keys.show(
              model.offeredKeys(salting.keys()).stream()
                  .filter(key -> !gone.contains(key.value()))
                  .toList(),
              salting.keys(),
              preview.profile());
          keys.setDisable(salting.allKeys());
          all.setSelected(salting.allKeys());
          asInt.setSelected(salting.salt().asInt());
        };
    return new FixRow(Fix.SALT, model, settings, count, column, standIn, keys, all, asInt);
  }
}
