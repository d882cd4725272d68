package twenty48.api.http.internals;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.arc.Unremovable;
import io.quarkus.oidc.AccessTokenCredential;
import io.quarkus.oidc.OidcRequestContext;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.oidc.TenantConfigResolver;
import io.quarkus.oidc.common.OidcEndpoint;
import io.quarkus.oidc.common.OidcRequestFilter;
import io.quarkus.oidc.common.OidcResponseFilter;
import io.quarkus.oidc.runtime.OidcConfig;
import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.identity.request.TokenAuthenticationRequest;
import io.quarkus.vertx.http.runtime.security.HttpSecurityUtils;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jboss.logging.Logger;
import org.jose4j.jwt.consumer.ErrorCodes;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.lang.UnresolvableKeyException;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;

/**
 * Has the framework check tokens against the issuer's keys, and tells a bad token from an issuer that is down. The framework
 * gets its settings with the first token, so start-up never waits for the issuer.
 */
@Singleton
public final class Issuer implements TenantConfigResolver {
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    /** A little over the least time between two requests for the keys. */
    private static final Duration REFRESH = Duration.ofMillis(1_100);

    /** Follows the framework's requests for the keys, as it reports their failure as the token's. */
    @Singleton
    @Unremovable
    @OidcEndpoint(OidcEndpoint.Type.JWKS)
    static final class KeyRequests implements OidcRequestFilter, OidcResponseFilter {
        volatile boolean lastSucceeded;
        volatile boolean anySucceeded;

        @Override
        public Uni<Void> filter(OidcRequestFilterContext request) {
            lastSucceeded = false;
            return Uni.createFrom().voidItem();
        }

        @Override
        public Uni<Void> filter(OidcResponseFilterContext response) {
            lastSucceeded = response.statusCode() == 200;
            anySucceeded |= lastSucceeded;
            return Uni.createFrom().voidItem();
        }
    }

    private final KeyRequests keys;
    private final OidcTenantConfig settings;
    private final IdentityProviderManager identities;

    private volatile long failedAt = System.nanoTime() - TimeUnit.DAYS.toNanos(1);

    Issuer(OidcConfig config, IdentityProviderManager identities, KeyRequests keys) {
        this.keys = keys;
        this.settings = OidcTenantConfig.builder(OidcConfig.getDefaultTenant(config))
                .tenantId("players")
                .enableTenant()
                .build();
        this.identities = identities;
    }

    public boolean isConfigured() {
        return settings.authServerUrl().isPresent();
    }

    public boolean hasAudience() {
        return settings.token().audience().isPresent();
    }

    @Override
    public Uni<OidcTenantConfig> resolve(RoutingContext context, OidcRequestContext<OidcTenantConfig> unused) {
        return Uni.createFrom().item(settings);
    }

    /** Fails with a {@link Refusal}, which never repeats anything of the token. */
    public Uni<JsonWebToken> check(String token, RoutingContext context) {
        if (!keys.anySucceeded && System.nanoTime() - failedAt < REFRESH.toNanos()) {
            return Uni.createFrom().failure(new Refusal(Reason.SIGN_IN_UNAVAILABLE));
        }
        return Uni.createFrom()
                .deferred(() -> authenticate(token, context))
                // The framework asks for new keys only once in a while, so after a rotation a good token may have to
                // wait its turn.
                .onFailure(Issuer::hasUnknownKey)
                .recoverWithUni(unknown -> Uni.createFrom()
                        .voidItem()
                        .onItem()
                        .delayIt()
                        .by(REFRESH)
                        .chain(() -> authenticate(token, context)))
                .ifNoItem()
                .after(PATIENCE)
                .fail()
                .map(identity -> (JsonWebToken) identity.getPrincipal())
                .onFailure()
                .transform(this::explain);
    }

    private Uni<SecurityIdentity> authenticate(String token, RoutingContext context) {
        return identities.authenticate(HttpSecurityUtils.setRoutingContextAttribute(
                new TokenAuthenticationRequest(new AccessTokenCredential(token)), context));
    }

    private Refusal explain(Throwable failure) {
        Throwable cause = failure.getCause();
        boolean judgedWithKeysAtHand =
                cause == null || (cause instanceof InvalidJwtException && !hasUnknownKey(failure));
        if (failure instanceof AuthenticationFailedException && (keys.lastSucceeded || judgedWithKeysAtHand)) {
            return new Refusal(
                    Reason.INVALID_TOKEN,
                    "The token "
                            + (cause instanceof InvalidJwtException invalid
                                    ? faultOf(invalid)
                                    : "is not an access token in the form of a JWT")
                            + ".");
        }
        // Once there are keys, the failure may be about the token, and quote it.
        if (!hasUnknownKey(failure) && System.nanoTime() - failedAt > PATIENCE.toNanos()) {
            Logger.getLogger(Issuer.class)
                    .warnf(
                            "The keys of QUARKUS_OIDC_AUTH_SERVER_URL cannot be had: %s",
                            keys.anySucceeded
                                    ? requireNonNullElse(cause, failure)
                                            .getClass()
                                            .getSimpleName()
                                    : requireNonNullElse(cause, failure));
        }
        failedAt = System.nanoTime();
        return new Refusal(Reason.SIGN_IN_UNAVAILABLE);
    }

    private static boolean hasUnknownKey(Throwable failure) {
        return failure.getCause() instanceof InvalidJwtException invalid
                && invalid.getCause() instanceof UnresolvableKeyException;
    }

    private static String faultOf(InvalidJwtException invalid) {
        if (invalid.hasExpired()) {
            return "has expired";
        }
        if (invalid.hasErrorCode(ErrorCodes.AUDIENCE_INVALID) || invalid.hasErrorCode(ErrorCodes.AUDIENCE_MISSING)) {
            return "is for another audience";
        }
        if (invalid.hasErrorCode(ErrorCodes.ISSUER_INVALID)) {
            return "is from another issuer";
        }
        return invalid.hasErrorCode(ErrorCodes.SUBJECT_MISSING)
                ? "has no sub"
                : "is not signed by the issuer, or lacks valid times";
    }
}
