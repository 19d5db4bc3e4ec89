package dev.botyard.platform;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** One IP address, or a block of them. */
public final class Network {
    private final IpSubnetFilterRule block;

    private Network(InetAddress address, int prefix) {
        block = new IpSubnetFilterRule(address, prefix, IpFilterRuleType.ACCEPT);
    }

    /** Reads a setting such as {@code 10.0.0.0/8} or {@code ::1}. No name is looked up. */
    public static Network of(String text) {
        String[] parts = text.strip().split("/", 2);
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(parts[0]);
        if (address == null || (parts.length == 2 && !parts[1].matches("\\d{1,3}"))) {
            throw new IllegalArgumentException("Write an IP address or a block of them, such as 10.0.0.0/8.");
        }
        return new Network(
                address, parts.length == 2 ? Integer.parseInt(parts[1]) : address.getAddress().length * Byte.SIZE);
    }

    public boolean holds(InetAddress address) {
        return block.matches(new InetSocketAddress(address, 0));
    }
}
