package twenty48;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import jakarta.persistence.Entity;
import org.junit.jupiter.api.Test;
import twenty48.rules.Seed;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("twenty48");

    @Test
    void importsPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("mcp")
                .definedBy("twenty48.mcp..")
                .layer("api")
                .definedBy("twenty48.api..")
                .layer("play")
                .definedBy("twenty48.play..")
                .layer("store")
                .definedBy("twenty48.store..")
                .layer("contest")
                .definedBy("twenty48.contest..")
                .layer("game")
                .definedBy("twenty48.game..")
                .layer("hint")
                .definedBy("twenty48.hint..")
                .layer("settings")
                .definedBy("twenty48")
                .layer("rules")
                .definedBy("twenty48.rules..")
                .whereLayer("mcp")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("api")
                .mayOnlyBeAccessedByLayers("mcp")
                .whereLayer("play")
                .mayOnlyBeAccessedByLayers("mcp", "api")
                .whereLayer("store")
                .mayOnlyBeAccessedByLayers("api", "play")
                .whereLayer("contest")
                .mayOnlyBeAccessedByLayers("api", "play", "store")
                .whereLayer("game")
                .mayOnlyBeAccessedByLayers("mcp", "api", "play", "store", "contest")
                .whereLayer("hint")
                .mayOnlyBeAccessedByLayers("mcp", "api", "play")
                .ensureAllClassesAreContainedInArchitecture()
                .check(MAIN);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("twenty48.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void thePlainPackagesUseNoFramework() {
        classes()
                .that()
                .resideInAnyPackage("twenty48.rules", "twenty48.game", "twenty48.contest", "twenty48.hint")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("twenty48..", "java..", "org.jspecify..")
                .check(MAIN);
    }

    @Test
    void entitiesStayInsideTheStore() {
        classes()
                .that()
                .areAnnotatedWith(Entity.class)
                .should()
                .resideInAPackage("twenty48.store")
                .andShould()
                .bePackagePrivate()
                .check(MAIN);
        noClasses()
                .that()
                .resideOutsideOfPackage("twenty48.store..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("jakarta.persistence..", "org.hibernate..", "java.sql..")
                        .and(resideOutsideOfPackage("org.hibernate.validator..")))
                .check(MAIN);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(MAIN).allMatch(type -> type.getPackage().isAnnotatedWith("org.jspecify.annotations.NullMarked"));
    }

    @Test
    void aHintCannotSeeASeed() {
        noClasses()
                .that()
                .resideInAPackage("twenty48.hint")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Seed.class)
                .check(MAIN);
    }

    @Test
    void everyRouteTestAlsoRunsOnThePackagedServer() {
        JavaClasses tests = new ClassFileImporter().importPackages("twenty48.api");

        assertThat(tests)
                .filteredOn(type -> type.isAnnotatedWith("io.quarkus.test.junit.QuarkusTest"))
                .isNotEmpty()
                .allSatisfy(type -> assertThat(type.getSubclasses())
                        .as("%s in PackagedIT", type)
                        .isNotEmpty());
    }
}
