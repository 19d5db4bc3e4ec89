package dev.botyard.engine.littlepython.syntax;

import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.littlepython.ScriptError;
import dev.botyard.engine.littlepython.diagnostics.Diagnostics;
import dev.botyard.engine.littlepython.syntax.Expression.Chain;
import dev.botyard.engine.littlepython.syntax.Expression.Literal;
import dev.botyard.engine.littlepython.syntax.Expression.Name;
import dev.botyard.engine.text.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses statements. After an error it goes on, so the tree then holds only what could be read. */
public final class Parser {
    private static final String FOR_EXAMPLE = "`for i = 0; i < 10; i = i + 1 { ... }`";

    private final TokenStream tokens;
    private final ForeignSyntaxDetector foreignSyntax;
    private final ExpressionParser expressions;
    private final List<FunctionDefinition> functions = new ArrayList<>();

    private Parser(TokenStream tokens) {
        this.tokens = tokens;
        this.foreignSyntax = new ForeignSyntaxDetector(tokens);
        this.expressions = new ExpressionParser(tokens);
    }

    public static SyntaxTree parse(List<Token> tokens, Diagnostics errors) {
        Parser parser = new Parser(new TokenStream(tokens, errors));
        List<Statement> topLevel = new ArrayList<>();
        try {
            while (!parser.tokens.at(TokenKind.END)) {
                parser.statement(topLevel, true);
            }
            return new SyntaxTree(topLevel, parser.functions, parser.tokens.omissions());
        } catch (TokenStream.Abandoned reported) {
            return new SyntaxTree(List.of(), List.of(), new Diagnostics());
        }
    }

    /** Always takes a token or more. */
    private void statement(List<Statement> block, boolean topLevel) {
        foreignSyntax.correctFirstWord();
        Token first = tokens.peek();
        try {
            if (first.kind().isKeyword() && tokens.peek(1).kind() == TokenKind.ASSIGN) {
                throw reservedWord(tokens.take());
            }
            switch (first.kind()) {
                case SEMICOLON -> tokens.take();
                case IF -> block.add(ifChain());
                case ELIF, ELSE -> block.add(chainWithoutIf(first));
                case FOR -> block.add(forLoop());
                case FUNC -> function(topLevel);
                case RETURN -> block.add(returnStatement());
                case OPEN_CURLY -> block.addAll(strayBlock(first));
                case NAME, NUMBER, NOT, PLUS, MINUS, OPEN_ROUND, OPEN_SQUARE -> block.add(simpleStatement());
                default -> throw cannotStart(tokens.take());
            }
        } catch (ScriptError error) {
            if (tokens.peek().equals(first)) {
                tokens.take();
            }
            tokens.recover(error);
        }
    }

    private Statement simpleStatement() {
        foreignSyntax.refuseIncrement();
        Token first = tokens.peek();
        Expression left = expressions.expression();
        if (!tokens.take(TokenKind.ASSIGN)) {
            return new Statement.Evaluation(left, first.at());
        }
        if (first.kind() == TokenKind.NAME && left instanceof Name name) {
            return new Statement.Assignment(name, expressions.assignedValue());
        }
        if (first.kind() == TokenKind.NAME
                && left instanceof Chain cell
                && cell.last().operator() == TokenKind.OPEN_SQUARE
                && cell.first() instanceof Name array) {
            return new Statement.CellAssignment(array, cell, expressions.assignedValue());
        }
        throw new ScriptError(
                "bad_assignment",
                "Only a name or an array's cell can stand before `=`, as in `x = 1` or `seen[0] = 1`. To compare,"
                        + " write `is`.",
                first.at());
    }

    private Statement ifChain() {
        List<Statement.Branch> branches = new ArrayList<>();
        while (true) {
            Token keyword = tokens.take();
            if (keyword.kind() == TokenKind.ELSE && tokens.peek().text().equalsIgnoreCase("if")) {
                foreignSyntax.correctFirstWord();
            }
            if (keyword.kind() == TokenKind.ELSE && !tokens.take(TokenKind.IF)) {
                return new Statement.If(branches, elseBlock(keyword));
            }
            branches.add(branch(keyword));
            while (tokens.at(TokenKind.SEMICOLON) && continuesChain(tokens.peek(1))) {
                tokens.take();
            }
            foreignSyntax.correctFirstWord();
            if (!continuesChain(tokens.peek())) {
                return new Statement.If(branches, List.of());
            }
        }
    }

    private static boolean continuesChain(Token token) {
        return token.kind() == TokenKind.ELIF || token.kind() == TokenKind.ELSE;
    }

    private Statement.Branch branch(Token keyword) {
        Expression condition = header(keyword, expressions::enclosedExpression);
        return new Statement.Branch(condition == null ? new Literal(0, keyword.at()) : condition, block(keyword));
    }

    private List<Statement> elseBlock(Token keyword) {
        if (!tokens.atLineEnd() && !tokens.at(TokenKind.OPEN_CURLY) && !tokens.at(TokenKind.COLON)) {
            tokens.recover(new ScriptError(
                    "missing_block",
                    "`{` must follow `else`, as in `else { ... }`. For another condition, write `elif x is 2 { ... }`.",
                    tokens.peek().at()));
        }
        return block(keyword);
    }

    private Statement chainWithoutIf(Token keyword) {
        tokens.reportUnlessEcho(new Diagnostic(
                "else_without_if",
                keyword.shown() + " must come straight after the `}` of an `if` or `elif` block. Is a `}` missing?",
                keyword.at()));
        return ifChain();
    }

    private Statement forLoop() {
        Token keyword = tokens.take();
        Statement.For header = header(keyword, () -> forHeader(keyword));
        List<Statement> body = block(keyword);
        return header == null
                ? new Statement.If(List.of(), body)
                : new Statement.For(header.start(), header.condition(), header.step(), body);
    }

    private Statement.For forHeader(Token keyword) {
        if (tokens.at(TokenKind.OPEN_ROUND)
                && (tokens.peek(1).kind() == TokenKind.SEMICOLON
                        || tokens.peek(2).kind() == TokenKind.ASSIGN
                        || tokens.peek(3).kind() == TokenKind.ASSIGN)) {
            throw new ScriptError(
                    "bad_for",
                    "Leave out the round brackets after `for`, as in " + FOR_EXAMPLE + ".",
                    tokens.peek().at());
        }
        List<Statement> start = tokens.take(TokenKind.SEMICOLON) ? List.of() : List.of(forStart(keyword));
        Expression condition =
                tokens.at(TokenKind.SEMICOLON) ? new Literal(0, keyword.at()) : expressions.enclosedExpression();
        endOfForPart(keyword);
        List<Statement> step = tokens.at(TokenKind.OPEN_CURLY) ? List.of() : List.of(simpleStatement());
        tokens.take(TokenKind.SEMICOLON);
        return new Statement.For(start, condition, step, List.of());
    }

    private Statement forStart(Token keyword) {
        Statement start = simpleStatement();
        if (!(start instanceof Statement.Evaluation) && tokens.peek().kind().startsValue()) {
            tokens.noteOmission(
                    "missing_semicolon",
                    "Put `;` between a loop's start and its condition, as in " + FOR_EXAMPLE + ".");
        } else {
            endOfForPart(keyword);
        }
        return start;
    }

    private void endOfForPart(Token keyword) {
        if (!tokens.take(TokenKind.SEMICOLON)) {
            throw new ScriptError(
                    "bad_for",
                    "A `for` loop has a start, a condition and a step with `;` between them, as in " + FOR_EXAMPLE
                            + ".",
                    tokens.atLineEnd() ? keyword.at() : tokens.peek().at());
        }
    }

    private void function(boolean topLevel) {
        Token keyword = tokens.take();
        if (!topLevel) {
            tokens.report(new Diagnostic(
                    "nested_function",
                    "A function cannot be defined inside a block. Move this `func` out, or add the `}` that is"
                            + " missing above it.",
                    keyword.at()));
        }
        Token name = tokens.peek();
        List<Name> parameters = header(keyword, this::signature);
        functions.add(new FunctionDefinition(new Name(name.text(), name.at()), parameters, block(keyword)));
    }

    private List<Name> signature() {
        signatureName();
        if (!tokens.at(TokenKind.OPEN_ROUND)) {
            throw badSignature();
        }
        return expressions.list(tokens.take(), TokenKind.CLOSE_ROUND, this::signatureName);
    }

    private Name signatureName() {
        if (!tokens.at(TokenKind.NAME)) {
            throw tokens.peek().kind().isKeyword() ? reservedWord(tokens.peek()) : badSignature();
        }
        Token name = tokens.take();
        return new Name(name.text(), name.at());
    }

    private ScriptError badSignature() {
        return new ScriptError(
                "bad_function",
                "A function has a name and then its parameters' names in round brackets, as in `func add(a, b) { ... }`"
                        + " or `func go() { ... }`.",
                (tokens.atLineEnd() ? tokens.previous() : tokens.peek()).at());
    }

    private Statement returnStatement() {
        Token keyword = tokens.take();
        boolean bare = tokens.atLineEnd() || tokens.at(TokenKind.CLOSE_CURLY) || tokens.at(TokenKind.SEMICOLON);
        return new Statement.Return(bare ? new Literal(0, keyword.at()) : expressions.expression(), keyword.at());
    }

    /** What stands between a keyword and its block, or null after an error. The block can be parsed either way. */
    private <T> @Nullable T header(Token keyword, Supplier<T> parser) {
        try {
            T header = parser.get();
            if (!tokens.atLineEnd() && !tokens.at(TokenKind.OPEN_CURLY) && !tokens.at(TokenKind.COLON)) {
                throw ForeignSyntaxDetector.blame(
                        tokens,
                        blockFollows()
                                ? MissingOperator.beforeBlock(tokens, keyword)
                                : missingBlock(keyword, tokens.peek().at()));
            }
            return header;
        } catch (ScriptError error) {
            tokens.recover(error);
            return null;
        }
    }

    /** Whether a block opens later on this line, or at the start of the next. */
    private boolean blockFollows() {
        for (int ahead = 0; ; ahead++) {
            Token token = tokens.peek(ahead);
            TokenKind kind = token.kind();
            boolean inHeader = !kind.endsBrackets() || kind == TokenKind.SEMICOLON;
            if (!inHeader
                    || kind == TokenKind.COLON
                    || token.line() != tokens.peek().line()) {
                return kind == TokenKind.OPEN_CURLY || kind == TokenKind.COLON;
            }
        }
    }

    private List<Statement> block(Token keyword) {
        if (tokens.at(TokenKind.COLON)) {
            tokens.report(new Diagnostic(
                    "colon_block",
                    "A block goes between `{` and `}`, with no `:`, as in `if x is 1 { y = 2 }`.",
                    tokens.take().at()));
        } else if (!tokens.at(TokenKind.OPEN_CURLY)) {
            tokens.reportUnlessEcho(missingBlock(keyword, keyword.at()));
        }
        Token opener = tokens.peek();
        return tokens.nested(opener, () -> tokens.take(TokenKind.OPEN_CURLY) ? curlyBlock(opener) : indented(keyword));
    }

    private List<Statement> curlyBlock(Token opener) {
        List<Statement> block = new ArrayList<>();
        while (!tokens.take(TokenKind.CLOSE_CURLY)) {
            if (tokens.at(TokenKind.END)) {
                tokens.report(new Diagnostic(
                        "unclosed_block", "This `{` is never closed. Put a `}` at the end of its block.", opener.at()));
                break;
            }
            statement(block, false);
        }
        return block;
    }

    /** Reads a block that lacks its brackets as Python would, so that what is in it gives no further errors. */
    private List<Statement> indented(Token keyword) {
        List<Statement> block = new ArrayList<>();
        while (!tokens.at(TokenKind.END)
                && !tokens.at(TokenKind.CLOSE_CURLY)
                && tokens.peek().at().column() > keyword.at().column()) {
            statement(block, false);
        }
        return block;
    }

    private List<Statement> strayBlock(Token opener) {
        tokens.reportUnlessEcho(new Diagnostic(
                "unexpected_token",
                "A `{` can only follow `if`, `elif`, `else`, `for` or `func`, as in `if x is 1 { ... }`.",
                opener.at()));
        return block(opener);
    }

    private static Diagnostic missingBlock(Token keyword, Location at) {
        return new Diagnostic(
                "missing_block",
                "This " + keyword.shown() + " needs a block between `{` and `}`, as in `if x is 1 { y = 2 }`.",
                at);
    }

    private static ScriptError reservedWord(Token word) {
        return new ScriptError(
                "reserved_word", word.shown() + " is a word of Little Python itself. Choose another name.", word.at());
    }

    private static ScriptError cannotStart(Token token) {
        String detail = switch (token.kind()) {
            case CLOSE_CURLY -> "This `}` closes no block. Delete it, or add the `{` that is missing above it.";
            case CLOSE_ROUND, CLOSE_SQUARE -> "This " + token.shown() + " closes no bracket. Delete it.";
            case ASSIGN ->
                "This `=` has no name of its own before it. Set one variable at a time, as in `x = 1`. To"
                        + " compare, write `is`.";
            default -> "A statement cannot start with " + token.shown() + ". Delete it, or finish what is before it.";
        };
        return new ScriptError("unexpected_token", detail, token.at());
    }
}
