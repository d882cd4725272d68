package twenty48.api;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayInputStream;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;

@QuarkusTest
class PictureTest extends HttpTest {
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
                .containsExactly("77 points", "move 0 · playing · won", "2", "131072", "2" + "40");
        assertThat(svg).doesNotContain("script", id, "href");
    }
}
