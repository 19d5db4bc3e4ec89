package dev.botyard.http.connections;

import io.netty.buffer.ByteBuf;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ChannelPromise;
import io.netty.channel.RecvByteBufAllocator;
import io.netty.handler.codec.http.HttpResponseEncoder;
import io.netty.handler.codec.http2.Http2ConnectionHandler;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Stands next to one connection's socket. It reports what the connection holds for its client, and drops it when a head
 * takes too long to come or an answer too long to leave.
 */
@ChannelHandler.Sharable // Only so that it can be put back into its own pipeline.
@SuppressWarnings("FutureReturnValueIgnored") // A write's outcome goes to its promise, and the others have none.
final class ConnectionGuard extends ChannelDuplexHandler {
    /** The decoder does not tell where a request ends, so this much of the next one may go uncounted. */
    private static final int SLICE_BYTES = 1024;

    /**
     * A decoder that keeps one byte of a read keeps all of it. Five reads in a row take any head that a route accepts,
     * so one that is sent whole is never seen waiting.
     */
    private static final RecvByteBufAllocator SMALL_READS =
            new AdaptiveRecvByteBufAllocator(2048, 2048, 8192).maxMessagesPerRead(5);

    private static final long PER_UPLOAD = 16 * 1024;

    /** No route accepts a head that costs this much. */
    private static final long REFUSED_HEAD = 96 * 1024;

    private final Connections all;
    private final BufferBudget.Entry heads;
    private final BufferBudget.Entry uploads;
    private final BufferBudget.Entry unsent;
    private final BufferBudget.Entry quiet;
    private final long openedAt = System.nanoTime();

    @SuppressWarnings("NullAway.Init") // Netty calls handlerAdded first.
    private volatile ChannelHandlerContext context;

    /** Null until Vert.x has seen enough to choose one. */
    private @Nullable Protocol protocol;

    private long lastRead = openedAt;
    private long lastSent = openedAt;
    private long sentOfFirstWrite;
    private int queuedWrites;
    private boolean sending;
    private boolean reviewDue;
    private boolean timerSet;

    ConnectionGuard(Connections all) {
        this.all = all;
        this.heads = all.heads.entry(this::drop);
        this.uploads = all.uploads.entry(this::drop);
        this.unsent = all.unsent.entry(this::drop);
        this.quiet = all.quiet.entry(this::drop);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext added) {
        context = added;
    }

    @Override
    public void channelActive(ChannelHandlerContext ignored) {
        context.channel().config().setRecvByteBufAllocator(SMALL_READS);
        context.channel().closeFuture().addListener(closed -> {
            List.of(heads, uploads, unsent, quiet).forEach(BufferBudget.Entry::release);
            all.closed();
        });
        context.fireChannelActive();
        review();
        all.opened();
    }

    /** When a request has upgraded its connection to HTTP/2, Vert.x removes every handler but its own. */
    @Override
    public void handlerRemoved(ChannelHandlerContext removed) {
        if (removed.channel().isActive()) {
            removed.pipeline().addFirst(this);
            protocol = new Http2(removed.pipeline().get(Http2ConnectionHandler.class));
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext ignored, Object message) {
        ByteBuf bytes = (ByteBuf) message;
        lastRead = System.nanoTime();
        try {
            while (bytes.isReadable() && context.channel().isActive()) {
                pass(bytes);
            }
        } finally {
            bytes.release();
        }
    }

    /** Single bytes go on until the decoder is in place, so that no request gets by before it can be followed. */
    private void pass(ByteBuf bytes) {
        Protocol known = protocol;
        if (known == null) {
            context.fireChannelRead(bytes.readRetainedSlice(1));
            protocol = chosenProtocol();
            if (protocol != null) {
                protocol.beganAt(openedAt);
            }
            return;
        }
        ByteBuf slice = bytes.readRetainedSlice(Math.min(known.safeToPass(bytes) + SLICE_BYTES, bytes.readableBytes()));
        known.receive(slice);
        context.fireChannelRead(slice);
        known.afterReceiving();
        if (bytes.isReadable()) {
            // A few bytes can ask for many large files.
            reviewOutput();
        }
    }

    private @Nullable Protocol chosenProtocol() {
        ChannelPipeline pipeline = context.pipeline();
        ChannelHandlerContext encoder = pipeline.context(HttpResponseEncoder.class);
        if (encoder != null) {
            return new Http1(pipeline, encoder.name(), this::drop);
        }
        Http2ConnectionHandler http2 = pipeline.get(Http2ConnectionHandler.class);
        return http2 == null ? null : new Http2(http2);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext ignored) {
        context.fireChannelReadComplete();
        review();
    }

    @Override
    public void write(ChannelHandlerContext ignored, Object message, ChannelPromise promise) {
        ChannelOutboundBuffer queue = context.channel().unsafe().outboundBuffer();
        if (queue != null && queue.isEmpty()) {
            lastSent = System.nanoTime();
        }
        context.write(message, promise);
    }

    @Override
    public void flush(ChannelHandlerContext ignored) {
        context.flush();
        if (!reviewDue) {
            reviewDue = true;
            context.executor().execute(() -> {
                reviewDue = false;
                review();
            });
        }
    }

    private void review() {
        boolean inHead = reviewInput();
        reviewOutput();
        if ((inHead || sending) && !timerSet && context.channel().isActive()) {
            timerSet = true;
            Runnable again = () -> {
                timerSet = false;
                review();
            };
            context.executor().schedule(again, 1, TimeUnit.SECONDS);
        }
    }

    /** Whether a head is awaited. A new connection owes one from the start. */
    private boolean reviewInput() {
        Protocol known = protocol;
        boolean busy = known != null && known.busy();
        hold(quiet, busy ? 0 : 1, Math.max(lastRead, lastSent));
        if (known != null) {
            long kept = busy && known.largestHead() < REFUSED_HEAD ? 0 : known.largestHead();
            long cost = Math.max(known.waitingHeads(), kept);
            hold(heads, cost > HeaderSizes.ORDINARY ? cost : 0, lastRead);
            hold(uploads, PER_UPLOAD * known.uploads(), lastRead);
        }
        boolean inHead = known == null || known.inHead();
        long since = known == null ? openedAt : known.headSince();
        // While Vert.x has paused reading, the client is not to blame.
        if (inHead && context.channel().config().isAutoRead() && System.nanoTime() - since > all.headerTime.toNanos()) {
            drop();
        }
        return inHead;
    }

    private void reviewOutput() {
        ChannelOutboundBuffer queue = context.channel().unsafe().outboundBuffer();
        if (queue == null) {
            return;
        }
        long now = System.nanoTime();
        if (!sending || queue.size() < queuedWrites || queue.currentProgress() != sentOfFirstWrite) {
            lastSent = now;
        }
        queuedWrites = queue.size();
        sentOfFirstWrite = queue.currentProgress();
        long bytes = queue.totalPendingWriteBytes() + (protocol == null ? 0 : protocol.heldBack());
        sending = bytes > 0;
        hold(unsent, bytes, lastSent);
        if (now - lastSent > all.patience.toNanos()) {
            drop();
        }
    }

    private void hold(BufferBudget.Entry entry, long bytes, long lastMoved) {
        if (context.channel().isActive()) {
            entry.hold(bytes, lastMoved);
        }
    }

    /** From any thread. It passes by Vert.x, whose orderly close would wait for the client to take what is unsent. */
    private void drop() {
        context.close();
    }
}
