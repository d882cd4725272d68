package twenty48.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import twenty48.game.Chunk;
import twenty48.harness.Answer;
import twenty48.harness.Api;
import twenty48.harness.Clients;
import twenty48.harness.Model;
import twenty48.harness.Server;
import twenty48.rules.Direction;

/** Holds the writer up from outside, so that writes pile up and share a transaction. */
class GroupCommitIT {
    private static final int QUEUE = 20;
    private static final Server server = new Server().with("TWENTY48_MAX_WAITING_WRITES", QUEUE);
    private static final Api api = server.api().pooled();

    @BeforeAll
    static void start() {
        server.start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void tenTimesMoreWritersThanTheQueueHoldsAreRefusedAtOnceAndChangeNothing() throws Exception {
        List<String> ids = IntStream.range(0, 10 * QUEUE)
                .mapToObj(i -> api.start("{'seed': 'hello'}"))
                .toList();

        List<Answer> answers = whileWritesWait(ids.size(), i -> api.move(ids.get(i), "left"));

        assertThat(answers).filteredOn(answer -> answer.status() == 200).hasSizeBetween(QUEUE, 3 * QUEUE);
        for (int i = 0; i < ids.size(); i++) {
            boolean accepted = answers.get(i).status() == 200;
            if (!accepted) {
                answers.get(i).problem(503, "overloaded");
            }
            api.move(ids.get(i), "up?expectedVersion=" + (accepted ? 1 : 0)).ok();
        }
    }

    @Test
    void aRefusalIsOneCommandsOwn() throws Exception {
        String id = api.start("{'seed': 'hello'}");

        List<Answer> answers = whileWritesWait(4 * QUEUE, i -> api.move(id, "left?expectedVersion=0"));

        assertThat(answers).filteredOn(answer -> answer.status() == 200).hasSize(1);
        assertThat(answers).filteredOn(answer -> answer.status() == 409).hasSizeGreaterThanOrEqualTo(QUEUE - 1);
        assertThat(api.game(id).get("version").asInt()).isEqualTo(1);
    }

    @Test
    void aStorageFailureUndoesTheWholeWriteAndTheWriterGoesOn() throws Exception {
        Model model = new Model("chunks", Model.ROOMY);
        String id = api.start(model.request());
        Random random = new Random(1);
        while (model.moveCount() < Chunk.CAPACITY) {
            Direction direction = model.legalMove(random);
            model.play(direction);
            api.move(id, direction).ok();
        }
        Direction next = model.legalMove(random);

        // One fails the transaction's first statement, and the other its last.
        for (String table : List.of("game", "chunk")) {
            server.database().execute("alter table " + table + " rename to hidden");
            api.move(id, next).problem(503, "storage-unavailable");
            server.database().execute("alter table hidden rename to " + table);
        }

        model.assertMatches(api.game(id));
        model.play(next);
        model.assertMatches(api.move(id, next).ok().get("game"));
        assertThat(server.database().number("select sum(length(moves)) from chunk"))
                .isEqualTo(Chunk.CAPACITY / 4);
        api.delete("/v1/games/" + id).expect(204);
        assertThat(server.database().number("select count(*) from chunk")).isZero();
    }

    /** Lets the writer go on once most of the clients have been turned away, which shows that the queue is full. */
    private static List<Answer> whileWritesWait(int count, Clients.Work<Answer> write) throws SQLException {
        try (Connection blocker = server.database().blockWrites();
                Clients<Answer> clients = new Clients<>(count, write)) {
            await().until(() -> clients.finished() >= count - 3 * QUEUE);
            blocker.rollback();
            return clients.results();
        }
    }
}
