package twenty48.api.http.in;

import io.netty.util.NetUtil;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.common.net.CidrAddress;
import io.smallrye.common.net.Inet;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import twenty48.admission.Address;

/** Finds whose request it is. The framework would take the first address in {@code X-Forwarded-For}, which a client can make up. */
@Singleton
final class ClientAddresses {

    private static final String HEADER = "X-Forwarded-For";
    private static final String FORWARDING = "QUARKUS_HTTP_PROXY_PROXY_ADDRESS_FORWARDING";
    private static final String TRUSTED = "QUARKUS_HTTP_PROXY_TRUSTED_PROXIES";

    /** Some load balancers add the client's port. */
    private static final Pattern PORT = Pattern.compile("(?<=^[\\d.]{7,15}|]):\\d+$");

    /** All clients for which a proxy gives no address count as one, from outside. */
    private static final Address UNKNOWN = new Address("unknown", false);

    private final List<CidrAddress> proxies;
    private final AtomicBoolean warned = new AtomicBoolean();

    ClientAddresses(
            @ConfigProperty(name = "quarkus.http.proxy.proxy-address-forwarding") boolean forwarding,
            @ConfigProperty(name = "quarkus.http.proxy.trusted-proxies") Optional<List<String>> trusted) {
        if (forwarding && trusted.isEmpty()) {
            throw new ConfigurationException(FORWARDING + " needs " + TRUSTED
                    + ", or any client could pass for another. Set it to the proxy's range, such as 10.0.0.0/8.");
        }
        this.proxies = forwarding
                ? trusted.orElseThrow().stream().map(ClientAddresses::range).toList()
                : List.of();
    }

    /** Each proxy adds its peer to the end of the header, so the list can be believed back to the first stranger. */
    Address of(HttpServerRequest request) {
        InetAddress sender = parse(request.connection().remoteAddress().hostAddress());
        if (sender != null && request.headers().contains(HEADER)) {
            if (!isProxy(sender) && !warned.getAndSet(true)) {
                Logger.getLogger(ClientAddresses.class)
                        .warnf(
                                "%s came from %s, which is not a trusted proxy, so all of its clients count as that one address. If it is your proxy, set %s=true and %s.",
                                HEADER, sender.getHostAddress(), FORWARDING, TRUSTED);
            }
            String[] hops = String.join(",", request.headers().getAll(HEADER)).split(",", -1);
            for (int hop = hops.length - 1; hop >= 0 && sender != null && isProxy(sender); hop--) {
                sender = parse(PORT.matcher(hops[hop].strip()).replaceFirst(""));
            }
        }
        return sender == null ? UNKNOWN : Address.of(sender);
    }

    private boolean isProxy(InetAddress sender) {
        return proxies.stream().anyMatch(range -> range.matches(sender));
    }

    /** Never asks DNS. */
    private static @Nullable InetAddress parse(String text) {
        return NetUtil.createInetAddressFromIpAddressString(text);
    }

    private static CidrAddress range(String text) {
        InetAddress single = parse(text.strip());
        CidrAddress range = single == null
                ? Inet.parseCidrAddress(text.strip())
                : CidrAddress.create(single, Byte.SIZE * single.getAddress().length);
        if (range == null) {
            throw new ConfigurationException(
                    TRUSTED + " must list addresses or ranges, such as 10.0.0.0/8, parted by commas.");
        }
        return range;
    }
}
