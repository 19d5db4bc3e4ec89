package dev.botyard.http.admission;

import dev.botyard.platform.Network;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the address that a request counts against. */
final class Addresses {
    /** One subscriber has a whole /64 of IPv6. */
    private static final int MOST_BYTES = 8;

    /** Some proxies write the client's port too. */
    private static final Pattern WITH_PORT = Pattern.compile("(\\[.*]|[^:]*):\\d+");

    private final List<Network> trustedProxies;

    Addresses(List<Network> trustedProxies) {
        this.trustedProxies = trustedProxies;
    }

    /**
     * Each proxy adds its own peer to {@code X-Forwarded-For}, so the list is believed from its end, and only as long
     * as a trusted proxy wrote the entry. What comes before is the client's to forge.
     */
    String of(String peer, List<String> forwardedFor) {
        InetAddress client = parse(peer);
        if (client == null) {
            return peer;
        }
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        for (int hop = hops.length - 1; hop >= 0 && isTrusted(client); hop--) {
            InetAddress named = parse(hops[hop].strip());
            if (named == null) {
                break;
            }
            client = named;
        }
        byte[] bytes = client.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, MOST_BYTES));
    }

    private boolean isTrusted(InetAddress address) {
        return trustedProxies.stream().anyMatch(proxies -> proxies.holds(address));
    }

    private static @Nullable InetAddress parse(String text) {
        Matcher withPort = WITH_PORT.matcher(text);
        return NetUtil.createInetAddressFromIpAddressString(withPort.matches() ? withPort.group(1) : text);
    }
}
