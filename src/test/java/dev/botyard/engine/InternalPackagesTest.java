package dev.botyard.engine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

/** The classes in a game's or the language's sub-packages are public only for one another and for their parent. */
@AnalyzeClasses(packages = "dev.botyard", importOptions = ImportOption.DoNotIncludeTests.class)
class InternalPackagesTest {
    @ArchTest
    static final ArchRule LITTLE_PYTHON_KEEPS_ITS_INTERNALS = internalTo("dev.botyard.engine.littlepython");

    @ArchTest
    static final ArchRule MINING_KEEPS_ITS_INTERNALS = internalTo("dev.botyard.engine.mining");

    @ArchTest
    static final ArchRule INTERNAL_PACKAGES_HAVE_NO_CYCLES =
            slices().matching("dev.botyard.engine.(*).(*)..").should().beFreeOfCycles();

    private static ArchRule internalTo(String parent) {
        return classes()
                .that()
                .resideInAPackage(parent + ".*..")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAPackage(parent + "..");
    }
}
