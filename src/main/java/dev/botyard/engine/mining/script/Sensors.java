package dev.botyard.engine.mining.script;

import dev.botyard.engine.Words;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.board.RobotState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The numbers that a script is told before each turn. Each is something that a snapshot shows to everyone. */
final class Sensors {
    record Sensor(String name, String description, ToIntFunction<Outlook> reading) {}

    /** Clockwise, so that a script can turn by adding. */
    static final List<Facing> FACINGS = List.of(Facing.values());

    static final List<Sensor> ALL = all();

    private Sensors() {}

    static int[] read(Outlook outlook) {
        int[] values = new int[ALL.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = ALL.get(i).reading().applyAsInt(outlook);
        }
        return values;
    }

    private static List<Sensor> all() {
        List<Sensor> all = new ArrayList<>(List.of(
                new Sensor(
                        "width",
                        "The tiles in a row of the board.",
                        seen -> seen.state().grid.width()),
                new Sensor(
                        "height",
                        "The rows of the board.",
                        seen -> seen.state().grid.height()),
                new Sensor("turn", "The open turn, from 1.", Outlook::turn),
                new Sensor(
                        "i_go_first",
                        "1 if your robot acts first in each tick of this turn, else 0.",
                        seen -> seen.firstSeat() == seen.seat() ? 1 : 0)));
        all.addAll(ofRobot("my_", "your robot", Outlook::me));
        all.addAll(ofRobot("foe_", "the other robot", Outlook::foe));
        all.addAll(ofRules());
        return List.copyOf(all);
    }

    private static List<Sensor> ofRobot(String prefix, String who, Function<Outlook, RobotState> robot) {
        List<Sensor> sensors = new ArrayList<>(List.of(
                new Sensor(
                        prefix + "x",
                        "The column of " + who + ", from 0 in the west.",
                        seen -> seen.state().grid.cell(robot.apply(seen).at).x()),
                new Sensor(
                        prefix + "y",
                        "The row of " + who + ", from 0 in the north.",
                        seen -> seen.state().grid.cell(robot.apply(seen).at).y()),
                new Sensor(
                        prefix + "facing",
                        "Where " + who + " looks: `north`, `east`, `south` or `west`.",
                        seen -> FACINGS.indexOf(robot.apply(seen).facing)),
                new Sensor(prefix + "energy", "The energy of " + who + ".", seen -> robot.apply(seen).energy),
                new Sensor(prefix + "score", "The points of " + who + ".", seen -> robot.apply(seen).score)));
        for (EffectKind kind : EffectKind.values()) {
            sensors.add(new Sensor(
                    prefix + Words.of(kind),
                    "For how many more movements " + who + " has a "
                            + Words.of(kind).replace('_', ' ') + ", or 0.",
                    seen -> robot.apply(seen).movementsLeftOf(kind)));
        }
        return sensors;
    }

    private static List<Sensor> ofRules() {
        return List.of(
                rule(
                        "block_budget",
                        "The most that `program` may cost. The rest is cut off.",
                        MiningRules::blockBudget),
                rule("move_cost", "Energy to move one tile, with no effect.", MiningRules::moveCost),
                rule("rotate_cost", "Energy to turn left or right, with no effect.", MiningRules::rotateCost),
                rule("mine_cost", "Energy to mine a rock, with no effect.", MiningRules::mineCost),
                rule("place_cost", "Energy to place a rock, with no effect.", MiningRules::placeCost),
                rule("turn_limit", "The last turn of the game.", MiningRules::turnLimit),
                rule("point_limit", "The score that wins at once.", MiningRules::pointLimit),
                rule("recharge_energy", "Energy that both robots gain between turns.", MiningRules::rechargeEnergy),
                rule("battery_energy", "What a battery pack gives and a leak takes.", MiningRules::batteryEnergy),
                rule("effect_movements", "Movements that a new effect lasts.", MiningRules::effectMovements),
                rule(
                        "power_downs",
                        "1 if the seed also puts power-downs in chests, else 0.",
                        rules -> rules.powerDowns() ? 1 : 0));
    }

    private static Sensor rule(String name, String description, ToIntFunction<MiningRules> value) {
        return new Sensor(name, description, seen -> value.applyAsInt(seen.rules()));
    }
}
