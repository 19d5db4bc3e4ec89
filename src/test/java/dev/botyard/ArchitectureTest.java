package dev.botyard;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import dev.botyard.platform.BackgroundLoop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The packages in docs/architecture.md. */
@AnalyzeClasses(packages = "dev.botyard", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    private static final String[] PURE_JDK = {
        "java.lang",
        "java.lang.invoke",
        "java.lang.runtime",
        "java.math",
        "java.nio",
        "java.nio.charset",
        "java.security",
        "java.time",
        "java.util",
        "java.util.function",
        "java.util.regex",
        "java.util.stream",
        "org.jspecify.annotations",
        ""
    };

    private static final String[] CLASS_MAKING = {"org.objectweb.asm", "java.lang.reflect"};

    @ArchTest
    static final ArchRule CHANCE_STANDS_ALONE = engine("engine.chance");

    @ArchTest
    static final ArchRule TEXT_STANDS_ALONE = engine("engine.text");

    @ArchTest
    static final ArchRule THE_GAME_INTERFACE_KNOWS_NO_GAME = engine("engine", "engine.chance", "engine.text");

    @ArchTest
    static final ArchRule LITTLE_PYTHON_KNOWS_NO_GAME = classes()
            .that()
            .resideInAPackage("dev.botyard.engine.littlepython..")
            .should()
            .onlyDependOnClassesThat(resideInAnyPackage(PURE_JDK)
                    .or(resideInAnyPackage(CLASS_MAKING))
                    .or(resideInAnyPackage(ours("engine.littlepython..", "engine.chance", "engine.text"))));

    @ArchTest
    static final ArchRule ONLY_THE_BYTECODE_TIER_MAKES_CLASSES = noClasses()
            .that()
            .resideInAPackage("dev.botyard.engine..")
            .and()
            .resideOutsideOfPackage("dev.botyard.engine.littlepython.bytecode")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(CLASS_MAKING);

    @ArchTest
    static final ArchRule MINING_IS_PURE =
            engine("engine.mining..", "engine", "engine.chance", "engine.text", "engine.littlepython..");

    @ArchTest
    static final ArchRule ESCAPE_IS_PURE =
            engine("engine.escape..", "engine", "engine.chance", "engine.text", "engine.littlepython..");

    @ArchTest
    static final ArchRule THE_ENGINE_HAS_NO_CLOCK_AND_NO_OTHER_CHANCE = noClasses()
            .that()
            .resideInAPackage("dev.botyard.engine..")
            .should()
            .dependOnClassesThat()
            .haveNameMatching(
                    "java\\.(time\\.(?!Duration).*|util\\.(Random|SplittableRandom|Date|UUID)|security\\.SecureRandom|lang\\.Thread)")
            .orShould()
            .callMethod(System.class, "nanoTime")
            .orShould()
            .callMethod(System.class, "currentTimeMillis")
            .orShould()
            .callMethod(Math.class, "random");

    @ArchTest
    static final ArchRule THE_PLATFORM_KNOWS_NO_GAME = keep("platform..", "engine..", "service..", "http..");

    @ArchTest
    static final ArchRule SERVICES_KNOW_NO_HTTP = keep("service..", "http..");

    @ArchTest
    static final ArchRule SHARED_CODE_KNOWS_NO_GAME = noClasses()
            .that()
            .resideInAnyPackage(ours("platform..", "service..", "http.."))
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(ours("games..", "engine.mining..", "engine.escape..", "engine.littlepython.."));

    @ArchTest
    static final ArchRule MINING_KNOWS_NO_ESCAPE = keep("games.mining..", "games.escape..", "engine.escape..");

    @ArchTest
    static final ArchRule ESCAPE_KNOWS_NO_MINING = keep("games.escape..", "games.mining..", "engine.mining..");

    @ArchTest
    static final ArchRule PLAYERS_KNOW_NO_OTHER_SERVICE = keep("service.players..", "service.play..");

    @ArchTest
    static final ArchRule SERVICES_HAVE_NO_CYCLES =
            slices().matching("dev.botyard.service.(**)").should().beFreeOfCycles();

    /** The loader and the writers are parts of {@code GameRepository}'s JDBC path. */
    @ArchTest
    static final ArchRule ONLY_REPOSITORIES_QUERY = noClasses()
            .that()
            .resideInAnyPackage(ours("service..", "games..", "platform.jobs.."))
            .and()
            .haveNameNotMatching(".*(Repository|GameLoader|GameWriter|FeedWriter)(\\$.*)?")
            .should()
            .dependOnClassesThat()
            .haveNameMatching("java\\.sql\\..*|.*\\.(EntityManager|Session|Panache|Sql|SqlRepository)(\\$.*)?");

    @ArchTest
    static final ArchRule HTTP_LEAVES_THE_DATABASE_TO_SERVICES = noClasses()
            .that()
            .resideInAPackage("dev.botyard.http..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("jakarta.persistence..", "org.hibernate..", "io.quarkus.hibernate..", "java.sql..");

    /** Housekeeping can wait for a lock or delete for seconds, and would make a deadline late. */
    @ArchTest
    static final ArchRule NO_SERVICE_BUT_THE_CLOCK_TAKES_THE_RESERVED_CONNECTIONS = noClasses()
            .that()
            .resideInAPackage("dev.botyard.service..")
            .and()
            .doNotHaveSimpleName("GameClock")
            .should()
            .callMethod(BackgroundLoop.class, "start", int.class);

    @ArchTest
    static final ArchRule HTTP_FEATURES_HAVE_NO_CYCLES =
            slices().matching("dev.botyard.http.(*)..").should().beFreeOfCycles();

    /** It reads the source, since a name may also stand in a string or in SQL. To escape a character is no game. */
    @ArchTest
    static void sharedCodeNamesNoGame(JavaClasses unused) throws IOException {
        Pattern game = Pattern.compile("[Mm]ining|MINING|Escape|ESCAPE|[\"`'/._]escape|escape[\"`'/_(A-Z]");
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.toString().matches(".*[/\\\\](mining|escape)[/\\\\].*")) {
                    assertThat(game.matcher(Files.readString(file)).results().map(MatchResult::group))
                            .as(file.toString())
                            .isEmpty();
                }
            }
        }
    }

    @ArchTest
    static void noPackageHoldsOver25Files(JavaClasses unused) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src"))) {
            Map<Path, Long> counts = files.filter(file -> file.toString().endsWith(".java"))
                    .collect(Collectors.groupingBy(Path::getParent, Collectors.counting()));
            assertThat(counts)
                    .isNotEmpty()
                    .allSatisfy((folder, count) ->
                            assertThat(count).as(folder.toString()).isLessThanOrEqualTo(25));
        }
    }

    private static ArchRule engine(String part, String... others) {
        String[] allowed = Stream.of(PURE_JDK, ours(part), ours(others))
                .flatMap(Arrays::stream)
                .toArray(String[]::new);
        return classes()
                .that()
                .resideInAnyPackage(ours(part))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed);
    }

    private static ArchRule keep(String part, String... awayFrom) {
        return noClasses()
                .that()
                .resideInAnyPackage(ours(part))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(ours(awayFrom));
    }

    private static String[] ours(String... packages) {
        return Arrays.stream(packages).map(name -> "dev.botyard." + name).toArray(String[]::new);
    }
}
