package twenty48.admission;

import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.util.Optional;
import twenty48.Settings;
import twenty48.admission.RefusalCounts.Why;

/** The limits for each client address on requests a second and on work a second. */
final class ClientLimits {

    private static final int USUAL_REQUESTS = 100;
    private static final int USUAL_WORK = 2_000;

    private final AddressLimit requests;
    private final AddressLimit work;
    private final RefusalCounts refusals;

    ClientLimits(Settings settings, RefusalCounts refusals) {
        this.requests = perSecond("TWENTY48_RATE_LIMIT_PER_SECOND", settings.rateLimitPerSecond(), USUAL_REQUESTS);
        this.work = perSecond("TWENTY48_WORK_LIMIT_PER_SECOND", settings.workLimitPerSecond(), USUAL_WORK);
        this.refusals = refusals;
    }

    void admit(Address client) {
        require(requests, client, 1, "requests");
        requests.charge(client, 1);
        requireNoDebt(client, 0);
        charge(client, Cost.OF_REQUEST);
    }

    /** {@code own} is what this request has been charged already, which must not count against it. */
    void requireNoDebt(Address client, int own) {
        require(work, client, -own, "work");
    }

    void charge(Address client, long cost) {
        work.charge(client, cost);
    }

    private void require(AddressLimit limit, Address client, int least, String what) {
        limit.refusal(client, least, what).ifPresent(refusal -> {
            refusals.count(what, Why.CLIENT_LIMIT);
            throw refusal;
        });
    }

    private static AddressLimit perSecond(String variable, Optional<String> set, int usual) {
        return new AddressLimit(
                variable, set.map(Settings::limit), usual, Duration.ofSeconds(1), TimeMeter.SYSTEM_NANOTIME);
    }
}
