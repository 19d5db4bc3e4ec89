package dev.botyard.http.connections;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayDeque;
import java.util.Deque;

/** Follows the requests and answers of an HTTP/1 connection. Vert.x would queue any number of pipelined ones. */
@SuppressWarnings("FutureReturnValueIgnored") // A write's outcome goes to its promise.
final class Http1 extends Protocol {
    static final int MOST_UNANSWERED = 128;
    private static final long PER_REQUEST = 1024;

    /** The cost of each request whose answer has not left, the oldest first. */
    private final Deque<Long> unanswered = new ArrayDeque<>(2);

    private boolean inBody;

    /** @param codec the name of the last handler that turns bytes into messages or back */
    Http1(ChannelPipeline pipeline, String codec, Runnable drop) {
        pipeline.addAfter(codec, null, new ChannelDuplexHandler() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object message) {
                note(message);
                if (unanswered.size() > MOST_UNANSWERED) {
                    ReferenceCountUtil.release(message);
                    drop.run();
                } else {
                    context.fireChannelRead(message);
                }
            }

            @Override
            public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
                context.write(
                        message,
                        endsAnswer(message) ? promise.unvoid().addListener(sent -> unanswered.poll()) : promise);
            }
        });
    }

    private void note(Object message) {
        if (message instanceof HttpRequest) {
            unanswered.add(PER_REQUEST + decodedHead());
        } else if (unanswered.size() > 1) {
            unanswered.add(unanswered.removeLast() + decoded());
        } else {
            decoded();
        }
        inBody = !(message instanceof LastHttpContent);
    }

    private static boolean endsAnswer(Object message) {
        return message instanceof LastHttpContent
                && !(message instanceof HttpResponse head
                        && head.status().codeClass() == HttpStatusClass.INFORMATIONAL);
    }

    /** The decoder searches an unfinished line from its start each time, so a long one should come in few pieces. */
    @Override
    int safeToPass(ByteBuf bytes) {
        if (inBody) {
            return 0;
        }
        int end = lineEnd(bytes, bytes.readerIndex());
        return end < 0 ? bytes.readableBytes() : end - bytes.readerIndex();
    }

    @Override
    boolean inHead() {
        return !inBody && super.inHead();
    }

    @Override
    long waitingHeads() {
        long cost = super.waitingHeads() - (unanswered.isEmpty() ? 0 : unanswered.getFirst());
        for (long request : unanswered) {
            cost += request;
        }
        return cost;
    }

    @Override
    boolean busy() {
        return unanswered.size() > uploads();
    }

    @Override
    int uploads() {
        return inBody ? 1 : 0;
    }

    @Override
    long heldBack() {
        return 0;
    }
}
