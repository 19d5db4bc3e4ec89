package dev.botyard.engine.mining.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.botyard.engine.Faults;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.text.Location;
import dev.botyard.engine.text.TextCursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a program's text form. It goes on after a fault, and keeps open loops on a stack of its own. */
public final class TextReader {
    private static final Pattern COUNT = Pattern.compile("0*[0-9]{1,2}");
    private static final BlockFault STRAY_COUNT =
            new BlockFault("not_a_loop", "Only a loop has a count, as in `loop 3 { forward }`.");
    private static final BlockFault STRAY_OPENING =
            new BlockFault("unexpected_brace", "Only a loop has a `{`, as in `loop 3 { forward }`.");
    private static final BlockFault STRAY_CLOSING = new BlockFault("unexpected_brace", "This `}` closes no loop.");
    private static final BlockFault NO_OPENING =
            new BlockFault("missing_brace", "A loop needs its blocks in braces, as in `loop 3 { forward }`.");
    private static final BlockFault NO_CLOSING = new BlockFault("missing_brace", "This `{` has no `}` to close it.");

    private final TextCursor cursor;
    private final List<Block> blocks = new ArrayList<>();
    private final List<Location> places = new ArrayList<>();
    private final Deque<OpenLoop> openLoops = new ArrayDeque<>();
    private final Faults faults = new Faults();
    private int blocksSeen;

    /** {@code places} says where each top-level block starts. */
    public record Parsed(List<Block> blocks, List<Location> places) {}

    private record OpenLoop(Location start, Location brace, int times, List<Block> body) {}

    private TextReader(String source) {
        cursor = new TextCursor(source);
    }

    public static Parsed read(String source) {
        if (source.getBytes(UTF_8).length > MiningProgram.MAX_SOURCE_BYTES) {
            String detail = "A program's text is at most " + MiningProgram.MAX_SOURCE_BYTES + " bytes in UTF-8.";
            throw new InvalidInput(List.of(Message.inSource("too_long", detail, Location.START)));
        }
        TextReader reader = new TextReader(source);
        reader.readAll();
        reader.faults.throwIfAny();
        return new Parsed(reader.blocks, reader.places);
    }

    private void readAll() {
        for (cursor.skipSpaceAndComments(); cursor.peek() != TextCursor.END; cursor.skipSpaceAndComments()) {
            Location at = cursor.location();
            switch (cursor.peek()) {
                case ';', ',' -> cursor.advance();
                case '{' -> {
                    report(STRAY_OPENING, at);
                    open(at, 1);
                }
                case '}' -> close(at);
                default -> block(at);
            }
            if (blocksSeen > MiningProgram.MAX_BLOCKS) {
                report(BlockFault.TOO_MANY_BLOCKS, at);
                return;
            }
        }
        if (!openLoops.isEmpty()) {
            report(NO_CLOSING, openLoops.getLast().brace());
        }
    }

    private void block(Location at) {
        if (atNumber()) {
            report(STRAY_COUNT, at);
            skipLoopHead(at);
            return;
        }
        blocksSeen++;
        String word = word();
        Op op = Block.opNamed(word);
        if (op == null) {
            report(BlockFault.unknownBlock(word), at);
            skipLoopHead(at);
        } else if (op == Op.LOOP) {
            loop(at);
        } else {
            add(Block.action(op, null), at);
        }
    }

    private void loop(Location at) {
        if (!openLoops.isEmpty()) {
            report(BlockFault.NESTED_LOOP, at);
        }
        cursor.skipSpaceAndComments();
        int times = atNumber() ? count() : 1;
        cursor.skipSpaceAndComments();
        if (cursor.peek() == '{') {
            open(at, times);
        } else {
            report(NO_OPENING, cursor.location());
        }
    }

    private int count() {
        Location at = cursor.location();
        String word = word();
        int times = COUNT.matcher(word).matches() ? Integer.parseInt(word) : 0;
        if (times < 1 || times > MiningProgram.MAX_LOOP_TIMES) {
            report(BlockFault.badCount(word), at);
        }
        return times;
    }

    /** Takes any count and brace that follow a fault, so that {@code repeat 3 { mine }} is one fault and not three. */
    private void skipLoopHead(Location at) {
        cursor.skipSpaceAndComments();
        if (atNumber()) {
            word();
            cursor.skipSpaceAndComments();
        }
        if (cursor.peek() == '{') {
            open(at, 1);
        }
    }

    private void open(Location start, int times) {
        openLoops.push(new OpenLoop(start, cursor.location(), times, new ArrayList<>()));
        cursor.advance();
    }

    private void close(Location at) {
        cursor.advance();
        OpenLoop loop = openLoops.poll();
        if (loop == null) {
            report(STRAY_CLOSING, at);
        } else {
            add(Block.loop(loop.times(), loop.body(), null), loop.start());
        }
    }

    private void add(Block block, Location at) {
        OpenLoop loop = openLoops.peek();
        if (loop == null) {
            blocks.add(block);
            places.add(at);
        } else {
            loop.body().add(block);
        }
    }

    private boolean atNumber() {
        return Character.isDigit(cursor.peek()) || cursor.peek() == '-';
    }

    private String word() {
        return cursor.takeWhile(codePoint -> !TextCursor.isSpace(codePoint) && ";,{}#".indexOf(codePoint) < 0);
    }

    private void report(BlockFault fault, Location at) {
        faults.add(Message.inSource(fault.code(), fault.detail(), at));
    }
}
