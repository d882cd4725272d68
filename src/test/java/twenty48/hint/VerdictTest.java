package twenty48.hint;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.rules.Direction.DOWN;
import static twenty48.rules.Direction.LEFT;
import static twenty48.rules.Direction.UP;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    @ParameterizedTest
    @CsvSource({
        "1000, BEST",
        "999, GOOD",
        "997, INACCURACY",
        "981, INACCURACY",
        "979, MISTAKE",
        "901, MISTAKE",
        "899, BLUNDER",
        "0, BLUNDER"
    })
    void aMoveIsGradedByTheShareThatItGaveUp(double value, Grade grade) {
        Hint hint = new Hint(Map.of(UP, 1000.0, DOWN, 0.0, LEFT, value), false);

        assertThat(new Verdict(LEFT, hint, null).grade()).isEqualTo(grade);
    }
}
