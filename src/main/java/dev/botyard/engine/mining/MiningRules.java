package dev.botyard.engine.mining;

import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.engine.Rule;
import dev.botyard.engine.Rules;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings of one duel. {@link Mining#ruleBook} describes each. */
public record MiningRules(
        int turnLimit,
        int pointLimit,
        int turnSeconds,
        int playbackSeconds,
        int blockBudget,
        int startEnergy,
        int rechargeEnergy,
        int moveCost,
        int rotateCost,
        int mineCost,
        int placeCost,
        int batteryEnergy,
        int effectMovements,
        boolean powerDowns)
        implements Rules {
    public static final MiningRules DEFAULT = of(Map.of());

    /** Checks the rules given by name. One that is absent has its default. */
    public static MiningRules of(Map<String, ?> given) {
        Rule.check(RuleBook.ALL, given);
        return new MiningRules(
                RuleBook.TURN_LIMIT.in(given),
                RuleBook.POINT_LIMIT.in(given),
                RuleBook.TURN_SECONDS.in(given),
                RuleBook.PLAYBACK_SECONDS.in(given),
                RuleBook.BLOCK_BUDGET.in(given),
                RuleBook.START_ENERGY.in(given),
                RuleBook.RECHARGE_ENERGY.in(given),
                RuleBook.MOVE_COST.in(given),
                RuleBook.ROTATE_COST.in(given),
                RuleBook.MINE_COST.in(given),
                RuleBook.PLACE_COST.in(given),
                RuleBook.BATTERY_ENERGY.in(given),
                RuleBook.EFFECT_MOVEMENTS.in(given),
                RuleBook.POWER_DOWNS.in(given));
    }

    @Override
    public Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>();
        values.put(RuleBook.TURN_LIMIT.name(), turnLimit);
        values.put(RuleBook.POINT_LIMIT.name(), pointLimit);
        values.put(RuleBook.TURN_SECONDS.name(), turnSeconds);
        values.put(RuleBook.PLAYBACK_SECONDS.name(), playbackSeconds);
        values.put(RuleBook.BLOCK_BUDGET.name(), blockBudget);
        values.put(RuleBook.START_ENERGY.name(), startEnergy);
        values.put(RuleBook.RECHARGE_ENERGY.name(), rechargeEnergy);
        values.put(RuleBook.MOVE_COST.name(), moveCost);
        values.put(RuleBook.ROTATE_COST.name(), rotateCost);
        values.put(RuleBook.MINE_COST.name(), mineCost);
        values.put(RuleBook.PLACE_COST.name(), placeCost);
        values.put(RuleBook.BATTERY_ENERGY.name(), batteryEnergy);
        values.put(RuleBook.EFFECT_MOVEMENTS.name(), effectMovements);
        values.put(RuleBook.POWER_DOWNS.name(), powerDowns);
        return Collections.unmodifiableMap(values);
    }

    @Override
    public @Nullable Duration codingTime(boolean firstTurn) {
        if (turnSeconds == 0) {
            return null;
        }
        return Duration.ofSeconds(turnSeconds).plusSeconds(firstTurn ? 0 : playbackSeconds);
    }

    @Override
    public Review reviewSubmission(Program program) {
        if (program instanceof MiningScript script) {
            return script.review();
        }
        MiningProgram blocks = (MiningProgram) program;
        return new Review(blocks.cost(), overBudget(blocks, "It cannot be submitted with this block."), List.of());
    }

    @Override
    public Review reviewDraft(Program program) {
        if (program instanceof MiningScript script) {
            return script.review();
        }
        MiningProgram blocks = (MiningProgram) program;
        return new Review(
                blocks.cost(), List.of(), overBudget(blocks, "Only the blocks before this one will be played."));
    }

    /** The energy that an action takes from a robot that holds no effect. */
    public int priceOf(Op action) {
        return switch (action) {
            case FORWARD, BACKWARD -> moveCost;
            case LEFT, RIGHT -> rotateCost;
            case MINE -> mineCost;
            case PLACE -> placeCost;
            case LOOP -> 0;
        };
    }

    private List<Message> overBudget(MiningProgram program, String consequence) {
        if (program.cost() <= blockBudget) {
            return List.of();
        }
        String detail =
                "The program costs " + program.cost() + " and the budget is " + blockBudget + ". " + consequence;
        return List.of(program.messageAbout(program.blocksWithin(blockBudget), "over_budget", detail));
    }
}
