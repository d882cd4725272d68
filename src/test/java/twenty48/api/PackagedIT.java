package twenty48.api;

import io.quarkus.test.junit.QuarkusIntegrationTest;

/** The route tests again, against the packaged server: the jar or the native executable, on either database. */
interface PackagedIT {
    @QuarkusIntegrationTest
    class BatchIT extends BatchTest {}

    @QuarkusIntegrationTest
    class BodiesIT extends BodiesTest {}

    @QuarkusIntegrationTest
    class EventsIT extends EventsTest {}

    @QuarkusIntegrationTest
    class FaultsIT extends FaultsTest {}

    @QuarkusIntegrationTest
    class FuzzIT extends FuzzTest {}

    @QuarkusIntegrationTest
    class GamesIT extends GamesTest {}

    @QuarkusIntegrationTest
    class HintsIT extends HintsTest {}

    @QuarkusIntegrationTest
    class HistoryIT extends HistoryTest {}

    @QuarkusIntegrationTest
    class LeaderboardIT extends LeaderboardTest {}

    @QuarkusIntegrationTest
    class MetricsIT extends MetricsTest {}

    @QuarkusIntegrationTest
    class MovesIT extends MovesTest {}

    @QuarkusIntegrationTest
    class PictureIT extends PictureTest {}

    @QuarkusIntegrationTest
    class RankedIT extends RankedTest {}

    @QuarkusIntegrationTest
    class RateLimitIT extends RateLimitTest {}

    @QuarkusIntegrationTest
    class RequestsIT extends RequestsTest {}

    @QuarkusIntegrationTest
    class SpecIT extends SpecTest {}

    @QuarkusIntegrationTest
    class TightLimitsIT extends TightLimitsTest {}

    @QuarkusIntegrationTest
    class UndoIT extends UndoTest {}

    @QuarkusIntegrationTest
    class VectorsIT extends VectorsTest {}

    @QuarkusIntegrationTest
    class KeysIT extends KeysTest {}

    @QuarkusIntegrationTest
    class ExactlyOnceIT extends ExactlyOnceTest {}

    @QuarkusIntegrationTest
    class MaxMovesIT extends MaxMovesTest {}

    @QuarkusIntegrationTest
    class NamesIT extends NamesTest {}

    @QuarkusIntegrationTest
    class ContestsIT extends ContestsTest {}

    @QuarkusIntegrationTest
    class StandingsIT extends StandingsTest {}

    @QuarkusIntegrationTest
    class RoundsIT extends RoundsTest {}

    @QuarkusIntegrationTest
    class SecrecyIT extends SecrecyTest {}

    @QuarkusIntegrationTest
    class ErasureIT extends ErasureTest {}

    @QuarkusIntegrationTest
    class StepIT extends StepTest {}

    @QuarkusIntegrationTest
    class McpIT extends McpTest {}
}
