package twenty48.api.http.internals;

import io.quarkus.security.identity.CurrentIdentityAssociation;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.vertx.http.HttpServerStart;
import io.quarkus.vertx.http.runtime.security.HttpSecurityRecorder;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.enterprise.inject.Alternative;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/**
 * Spares each request the framework's preparations for an identity, which {@code quarkus-oidc} brings along: a handler, and a bean
 * of its own. Who a caller is lives in {@link twenty48.admission.Caller} alone, so the framework's security annotations do not work here.
 */
@Singleton
@Alternative
@Priority(1)
final class NoIdentities implements CurrentIdentityAssociation {
    /** The framework adds its routes after ours, and a route shows its handlers only in its text. */
    void skipHandler(@ObservesAsync HttpServerStart started, Router router) {
        router.getRoutes().stream()
                .filter(route -> route.toString().contains(HttpSecurityRecorder.AuthenticationHandler.class.getName()))
                .forEach(Route::disable);
    }

    @Override
    public void setIdentity(@Nullable SecurityIdentity identity) {}

    @Override
    public void setIdentity(Uni<SecurityIdentity> identity) {}

    @Override
    public SecurityIdentity getIdentity() {
        throw new UnsupportedOperationException("Ask the Caller");
    }

    @Override
    public Uni<SecurityIdentity> getDeferredIdentity() {
        throw new UnsupportedOperationException("Ask the Caller");
    }
}
