package twenty48.api.pictures;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;
import static twenty48.harness.Expect.invalid;
import static twenty48.harness.Expect.ok;

import io.quarkus.test.junit.QuarkusTest;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.NodeList;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;
import twenty48.harness.Model;

@QuarkusTest
public class PictureTest extends HttpTest {
    @Test
    void thePictureIsWellFormedAndShowsEveryTileButNoSeed() throws Exception {
        String id = api.start("{'seed': '<script>', 'grid': [[2, 0, 131072], [0, 1099511627776, 0]], 'score': 77}");

        String svg = Json.text(given().get("/v1/games/{id}/board.svg?utm=1", id)
                .then()
                .statusCode(200)
                .extract()
                .response());

        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                .getElementsByTagName("text");
        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(i -> texts.item(i).getTextContent()))
                .containsExactly("77 points", "move 0 · playing · won", "2", "131072", "2", "40");
        assertThat(svg).doesNotContain("script", id, "href");
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "4, 4", "2, 16", "16, 2", "16, 16"})
    void theBitmapHasTheColoursOfTheSvgAndANumberOnEveryTile(int rows, int columns) throws Exception {
        long[][] grid = new long[rows][columns];
        IntStream.range(1, rows * columns).forEach(i -> grid[i / columns][i % columns] = 2L << (i % 40));
        String id = api.start(Map.of("grid", grid, "score", 1_234_567_890));

        BufferedImage png = ImageIO.read(new ByteArrayInputStream(png(id, "")));

        List<MatchResult> boxes = Pattern.compile("<rect x=\"(\\d+)\" y=\"(\\d+)\" width=\"(\\d+)\".*fill=\"#(\\w+)\"")
                .matcher(Json.text(api.get("/v1/games/" + id + "/board.svg")))
                .results()
                .toList();
        double scale = png.getWidth() / Double.parseDouble(boxes.get(0).group(3));
        assertThat(Math.max(png.getWidth(), png.getHeight())).isBetween(300, 1_024);
        assertThat(png.getRGB(0, 0) >>> 24).as("a corner's opacity").isZero();
        assertThat(boxes).hasSize(1 + rows * columns);
        for (int i = 1; i < boxes.size(); i++) {
            MatchResult tile = boxes.get(i);
            int side = (int) (80 * scale);
            int[] pixels = png.getRGB(
                    (int) ((Integer.parseInt(tile.group(1)) + 10) * scale),
                    (int) ((Integer.parseInt(tile.group(2)) + 10) * scale),
                    side,
                    side,
                    null,
                    0,
                    side);
            assertThat(pixels[side / 2] & 0xFFFFFF).isEqualTo(Integer.parseInt(tile.group(4), 16));
            assertThat(IntStream.of(pixels).distinct().count() > 1)
                    .as("tile %d has a number", i)
                    .isEqualTo(i > 1);
        }
    }

    @Test
    void anEarlierMoveIsDrawnAsItWasThen() {
        Model model = new Model("drawn", Model.ROOMY).playAtRandom(300, new Random(1));
        String id = api.start(model.request());
        byte[] last = png(id, "");
        ok(api.post("/v1/games/" + id + "/resign"));

        assertThat(png(id, "?move=300")).isEqualTo(png(id, "?utm=1&utm=")).isNotEqualTo(last);
        for (int move : List.of(257, 256, 0)) {
            model.undo(model.moveCount() - move);
            assertThat(png(id, "?move=" + move)).isEqualTo(png(api.start(model.request()), ""));
        }
        given().get("/v1/games/{id}/board.png?move=301", id).then().spec(invalid("move"));
        given().get("/v1/games/{id}/board.png?move=", id).then().spec(invalid("move"));
    }

    @Test
    void theBitmapIsNotDrawnAgainUntilTheGameChanges() {
        String id = api.start("{'grid': [[8, 16], [0, 32]]}");
        String tag = given().get("/v1/games/{id}/board.png", id).header("ETag");

        given().header("If-None-Match", tag)
                .get("/v1/games/{id}/board.png", id)
                .then()
                .statusCode(304);
        api.move(id, "left").then().body("game.status", is("over"));
        given().header("If-None-Match", tag)
                .get("/v1/games/{id}/board.png", id)
                .then()
                .statusCode(200);
    }

    private byte[] png(String id, String query) {
        return api.get("/v1/games/" + id + "/board.png" + query)
                .then()
                .statusCode(200)
                .extract()
                .asByteArray();
    }
}
