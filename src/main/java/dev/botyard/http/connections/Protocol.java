package dev.botyard.http.connections;

import io.netty.buffer.ByteBuf;

/** What one version of HTTP has made of a connection's bytes so far. All of it runs on the connection's event loop. */
abstract class Protocol {
    private long undecoded;
    private long undecodedSince;
    private long largestHead;

    /** The bytes that showed which version this is have begun a head. */
    final void beganAt(long nanoTime) {
        undecoded = 1;
        undecodedSince = nanoTime;
    }

    /** Call it before the bytes go to the decoder. */
    final void receive(ByteBuf bytes) {
        if (undecoded == 0) {
            undecodedSince = System.nanoTime();
        }
        int lines = 0;
        for (int at = lineEnd(bytes, bytes.readerIndex()); at >= 0; at = lineEnd(bytes, at + 1)) {
            lines++;
        }
        undecoded += HeaderSizes.cost(bytes.readableBytes(), lines);
    }

    static int lineEnd(ByteBuf bytes, int from) {
        return bytes.indexOf(from, bytes.writerIndex(), (byte) '\n');
    }

    /** How many of these bytes certainly end no request. */
    int safeToPass(ByteBuf bytes) {
        return 0;
    }

    /** Call it when the decoder has had the bytes. */
    void afterReceiving() {}

    /** A head, a frame or a piece of a body is complete. Gives what it had cost. */
    final long decoded() {
        long cost = undecoded;
        undecoded = 0;
        return cost;
    }

    final long decodedHead() {
        largestHead = Math.max(largestHead, undecoded);
        return decoded();
    }

    /** Whether the client has begun a head, or a frame that may be one, and not finished it. */
    boolean inHead() {
        return undecoded > 0;
    }

    final long headSince() {
        return undecodedSince;
    }

    /** The memory of the heads that no route has yet. */
    long waitingHeads() {
        return undecoded;
    }

    /** A decoder's buffer never shrinks, so the largest head stays with its connection. */
    final long largestHead() {
        return largestHead;
    }

    /** Whether a whole request has come and its answer has not left. */
    abstract boolean busy();

    /** How many requests lack the end of their body. */
    abstract int uploads();

    /** The bytes of answers that have not even reached the connection's queue. */
    abstract long heldBack();
}
