package dev.botyard.platform;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The {@code BOTYARD_RATE_LIMIT_*} settings. docs/limits.md says what each rate covers. */
@ConfigMapping(prefix = "botyard.rate-limit")
public interface LimitSettings {
    /** False lifts every rate limit and quota. What protects the server's memory and threads stays. */
    @WithDefault("true")
    boolean enabled();

    @WithDefault("3000/1m")
    Rate moves();

    @WithDefault("1200/1m")
    Rate drafts();

    @WithDefault("1800/1m")
    Rate reads();

    @WithDefault("1200/1m")
    Rate changes();

    /** Forty clients may each poll five times a second. */
    @WithDefault("2000/10s")
    Rate keyless();

    @WithDefault("300/30m")
    Rate registrations();

    @WithDefault("600/1m")
    Rate wrongKeys();

    /** Forty pupils with no account may each open three replay files a minute. */
    @WithDefault("120/1m")
    Rate replayChecks();

    /** Forty pupils may each mistype their code six times. */
    @WithDefault("240/10m")
    Rate wrongCodes();

    /** How many pupils one teacher may have, in all their classes. */
    @WithDefault("2000")
    int pupils();

    /** How many unfinished games one player may have created. */
    @WithDefault("500")
    int openGames();

    /** How many scripts one player may keep. */
    @WithDefault("500")
    int savedScripts();

    /** How many long polls and streams one player, or one address with no key, may hold on one instance. */
    @WithDefault("2000")
    int waits();

    /** How much one player may add to the database in a UTC day. */
    @WithDefault("256M")
    MemorySize storedBytes();

    /** All of one app's requests together. Its players have rates of their own. */
    @WithDefault("60000/1m")
    Rate app();

    @WithDefault("10000")
    int appOpenGames();

    @WithDefault("100000")
    int appPlayers();

    @WithDefault("4G")
    MemorySize appStoredBytes();

    /** The proxies whose {@code X-Forwarded-For} is believed. */
    Optional<List<Network>> trustedProxies();

    /** How long a request's URL and headers may take to arrive. */
    @WithDefault("20s")
    Duration headerTime();

    /** How long a body may take to arrive. */
    @WithDefault("30s")
    Duration uploadTime();
}
