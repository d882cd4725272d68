package twenty48.api.webhooks;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxException;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Base64;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jboss.logging.Logger;
import twenty48.Settings;
import twenty48.identity.Bits;
import twenty48.play.webhooks.Deliveries;
import twenty48.play.webhooks.Webhook;
import twenty48.rules.Sha256;

/** The app's backend, to which signed events are posted. No thread waits for it, and only the status of its answer counts. */
@Singleton
final class Receiver {
    private static final Logger LOG = Logger.getLogger(Receiver.class);
    private static final String SECRET_PREFIX = "whsec_";
    private static final int CONNECT_MILLIS = 3_000;

    /** A short answer is read, so that its connection can be used again. */
    private static final int MAX_ANSWER_BYTES = 16 << 10;

    private static final long NANOS_BETWEEN_WARNINGS = TimeUnit.MINUTES.toNanos(1);

    private final Vertx vertx;
    private final ObjectMapper mapper;
    private final Settings settings;
    private volatile long warnedAt = System.nanoTime() - NANOS_BETWEEN_WARNINGS;

    Receiver(Vertx vertx, ObjectMapper mapper, Settings settings) {
        this.vertx = vertx;
        this.mapper = mapper;
        this.settings = settings;
    }

    /** Comes first, so that a start that it stops has begun no background work. The URL may hold a secret, so no message repeats it. */
    void checkSettings(@Observes @Priority(-1) StartupEvent event) {
        settings.webhookUrl().ifPresent(url -> {
            if (!url.matches("https?://[^\\s/?#@]+([/?][!-~]*)?")) {
                throw new ConfigurationException(
                        "TWENTY48_WEBHOOK_URL must begin with https:// or http://, and have no space, user or password.");
            }
            try {
                new RequestOptions().setAbsoluteURI(url);
            } catch (VertxException malformed) {
                throw new ConfigurationException("TWENTY48_WEBHOOK_URL must have a valid host and port.");
            }
            if (settings.webhookSecret().isEmpty()) {
                throw new ConfigurationException(
                        "Webhooks need TWENTY48_WEBHOOK_SECRET: whsec_ and base64, such as that of openssl rand -base64 32.");
            }
        });
    }

    void start(@Observes StartupEvent event, Deliveries deliveries) {
        if (settings.webhookUrl().isPresent()) {
            HttpClient client = vertx.createHttpClient(
                    new HttpClientOptions().setConnectTimeout(CONNECT_MILLIS).setKeepAliveTimeout(2),
                    new PoolOptions().setHttp1MaxSize(Deliveries.MAX_AT_ONCE));
            deliveries.start(webhook -> post(client, webhook));
        }
    }

    private CompletionStage<Boolean> post(HttpClient client, Webhook webhook) {
        String body = textOf(WebhookJson.of(webhook));
        String id = "msg_" + Bits.hex(webhook.id());
        String sentAt = Long.toString(Instant.now().getEpochSecond());
        byte[] key = Base64.getDecoder()
                .decode(settings.webhookSecret().orElseThrow().substring(SECRET_PREFIX.length()));
        RequestOptions options = new RequestOptions()
                .setMethod(HttpMethod.POST)
                .setAbsoluteURI(settings.webhookUrl().orElseThrow())
                .setConnectTimeout(CONNECT_MILLIS)
                .putHeader(HttpHeaders.CONTENT_TYPE, "application/json")
                .putHeader("webhook-id", id)
                .putHeader("webhook-timestamp", sentAt)
                .putHeader(
                        "webhook-signature",
                        "v1," + Base64.getEncoder().encodeToString(Sha256.hmac(key, id + "." + sentAt + "." + body)));
        return client.request(options)
                .compose(request -> send(request, body))
                .map(status -> status / 100 == 2 || failed("it answered " + status))
                .otherwise(failure -> failed(requireNonNullElse(failure.getCause(), failure)
                        .getClass()
                        .getSimpleName()))
                .toCompletionStage();
    }

    /** The deadline is for the whole exchange, as a receiver that trickles is never idle. */
    private Future<Integer> send(HttpClientRequest request, String body) {
        long deadline = vertx.setTimer(Deliveries.PATIENCE.toMillis(), due -> request.reset(0, new TimeoutException()));
        return request.send(body)
                .compose(answer -> {
                    AtomicLong read = new AtomicLong();
                    answer.handler(part -> {
                        if (read.addAndGet(part.length()) > MAX_ANSWER_BYTES) {
                            request.reset();
                        }
                    });
                    return answer.exceptionHandler(cutOff -> {})
                            .end()
                            .otherwiseEmpty()
                            .map(answer.statusCode());
                })
                .onComplete(outcome -> vertx.cancelTimer(deadline));
    }

    private boolean failed(String why) {
        if (System.nanoTime() - warnedAt >= NANOS_BETWEEN_WARNINGS) {
            warnedAt = System.nanoTime();
            LOG.warnf("TWENTY48_WEBHOOK_URL did not take an event, which will be tried again: %s", why);
        }
        return false;
    }

    private String textOf(WebhookJson body) {
        try {
            return mapper.writeValueAsString(body);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
