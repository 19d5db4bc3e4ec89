package dev.botyard.service.evaluations;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.BotProgram;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.StoredJson;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A row of {@code evaluation}. An update leaves out what has not changed, so that no chunk writes the scripts again. */
@Entity
@Table(name = "evaluation")
@DynamicUpdate
class EvaluationRow {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    UUID publicId;

    @Nullable
    Long playerId;

    @Nullable
    String purpose;

    @Enumerated(EnumType.STRING)
    Evaluation.Status status;

    String type;
    String seed;
    String rules;
    int games;
    int played;

    @Nullable
    String program;

    @Nullable
    String baseline;

    @Nullable
    String opponent;

    @Nullable
    String tally;

    @Nullable
    String report;

    Instant createdAt;

    @Nullable
    Instant finishedAt;

    @Nullable
    Instant expiresAt;

    EvaluationRow() {}

    /** The caller sets a player or a purpose. */
    EvaluationRow(EvaluationPlan plan, Instant now) {
        publicId = UUID.randomUUID();
        status = Evaluation.Status.QUEUED;
        seed = plan.seed().text();
        type = plan.game().type();
        GameCodec codec = plan.game().codec();
        rules = StoredJson.writeRules(plan.rules());
        games = plan.games();
        program = write(codec, plan.program());
        baseline = plan.baseline() == null ? null : write(codec, plan.baseline());
        opponent = plan.opponent() == null ? null : write(codec, plan.opponent());
        createdAt = now;
    }

    /** Only while it is unfinished. */
    EvaluationPlan plan(GameModule game) {
        GameCodec codec = game.codec();
        return new EvaluationPlan(
                game,
                StoredJson.readRules(rules, game),
                new Seed(seed),
                games,
                read(codec, requireNonNull(program)),
                baseline == null ? null : read(codec, baseline),
                opponent == null ? null : read(codec, opponent));
    }

    /** Counts more games, and returns the report if they were the last. */
    @Nullable
    Report add(Tally more) {
        Tally all = tally == null ? Tally.empty(opponent != null) : StoredJson.read(tally, Tally.class);
        all.addAll(more);
        played = all.games();
        if (played == games) {
            return all.report();
        }
        tally = StoredJson.write(all);
        return null;
    }

    Evaluation toEvaluation(GameModules modules) {
        return new Evaluation(
                publicId,
                type,
                status,
                new Seed(seed),
                StoredJson.readRules(rules, modules.of(type)),
                games,
                played,
                createdAt,
                finishedAt,
                expiresAt,
                report == null ? null : StoredJson.read(report, Report.class));
    }

    private static String write(GameCodec codec, Program program) {
        return program instanceof BotProgram bot
                ? StoredJson.write(new StoredBot(bot.name()))
                : codec.writeProgram(program);
    }

    private static Program read(GameCodec codec, String stored) {
        String bot = StoredJson.read(stored, StoredBot.class).houseBot();
        return bot == null ? codec.readProgram(stored) : new BotProgram(bot);
    }

    /** A house bot belongs to no one game, so no codec stores it. */
    private record StoredBot(@Nullable String houseBot) {}
}
