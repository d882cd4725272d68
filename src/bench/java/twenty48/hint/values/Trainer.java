package twenty48.hint.values;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Makes the weights of the models that are named, or of all. */
public final class Trainer {
    private static final Path FOLDER = Path.of("src/main/resources/models");

    private Trainer() {}

    public static void main(String[] names) throws IOException {
        for (Model model : names.length == 0
                ? List.of(Model.values())
                : Stream.of(names).map(Model::valueOf).toList()) {
            write(
                    model,
                    switch (model) {
                        case TWO_BY_TWO, TWO_BY_THREE -> solve(model);
                        case TWO_BY_FOUR -> new Learner(model).learn(100_000_000);
                        case THREE_BY_THREE -> new Learner(model).learn(200_000_000);
                        case FOUR_BY_FOUR -> new Learner(model).learn(3_000_000_000L);
                    });
        }
    }

    private static double[] solve(Model model) {
        Solver solver = new Solver(model);
        SmallTuples whole = (SmallTuples) model.features;
        return IntStream.range(0, whole.size())
                .mapToDouble(index -> solver.afterSlide(whole.boardAt(index)))
                .toArray();
    }

    /** All high bytes and then all low ones, which compresses better. The low byte is signed, so a small weight's high byte is 0. */
    private static void write(Model model, double[] weights) throws IOException {
        byte[] bytes = new byte[2 * weights.length];
        for (int index = 0; index < weights.length; index++) {
            long units = Math.max(-32_000, Math.min(32_000, Math.round(weights[index] / model.unit)));
            bytes[index] = (byte) ((units + 128) >> 8);
            bytes[weights.length + index] = (byte) units;
        }
        try (OutputStream file = new GZIPOutputStream(
                Files.newOutputStream(Files.createDirectories(FOLDER).resolve(model.fileName())))) {
            file.write(bytes);
        }
    }
}
