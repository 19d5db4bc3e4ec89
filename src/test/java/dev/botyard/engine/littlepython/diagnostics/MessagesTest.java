package dev.botyard.engine.littlepython.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.littlepython.Runs;
import dev.botyard.engine.littlepython.Script;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, {@code ¶} is a line end. */
class MessagesTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            if x = 1 { }                    ~ assignment_in_condition ~ 1:6  ~ if x is 1
            if (x = 1) { }                  ~ assignment_in_condition ~ 1:7  ~ `is`
            if x:¶  y = 1                   ~ colon_block             ~ 1:5  ~ `{` and `}`
            if x¶  y = 1                    ~ missing_block           ~ 1:1  ~ `{` and `}`
            if x { } else y is 1 { }        ~ missing_block           ~ 1:15 ~ elif
            while x < 3 { }                 ~ foreign_keyword         ~ 1:1  ~ for ; x < 3; {
            while (x) { }                   ~ foreign_keyword         ~ 1:1  ~ `for`
            def f(x) { return x }           ~ foreign_keyword         ~ 1:1  ~ `func`
            if x { } elseif y { }           ~ foreign_keyword         ~ 1:10 ~ `elif`
            var x = 1                       ~ foreign_keyword         ~ 1:1  ~ Leave out `var`
            If x { }                        ~ keyword_case            ~ 1:1  ~ `if`
            if x { } Else { }               ~ keyword_case            ~ 1:10 ~ `else`
            if x AND y { }                  ~ keyword_case            ~ 1:6  ~ `and`
            if Not x { }                    ~ keyword_case            ~ 1:4  ~ `not`
            if x && y { }                   ~ unknown_operator        ~ 1:6  ~ `and`
            if x || y { }                   ~ unknown_operator        ~ 1:6  ~ `or`
            if !x { }                       ~ unknown_operator        ~ 1:4  ~ `not`
            x = 2 ** 3                      ~ unknown_operator        ~ 1:7  ~ multiply
            x = 2 − 3                       ~ unknown_operator        ~ 1:7  ~ `-`
            hits += 1                       ~ compound_assignment     ~ 1:6  ~ hits = hits + 1
            i--¶x = 1                       ~ compound_assignment     ~ 1:2  ~ i = i - 1
            for i = 0; i < 3; i++ { }       ~ compound_assignment     ~ 1:20 ~ i = i + 1
            x = 1 // note                   ~ foreign_comment         ~ 1:7  ~ `#`
            /* a¶note */ x = 1              ~ foreign_comment         ~ 1:1  ~ `#`
            x = 1.5                         ~ fraction                ~ 1:5  ~ whole numbers
            move = "north"                  ~ quoted_text             ~ 1:8  ~ without quotes: `north`
            move = ‘north’                  ~ quoted_text             ~ 1:8  ~ without quotes: `north`
            x = 9223372036854775808         ~ number_too_large        ~ 1:5  ~ 9223372036854775807
            x = 2y                          ~ bad_name                ~ 1:5  ~ `2 * x`
            𝒙 = 1 @                         ~ unexpected_character    ~ 1:7  ~ `@`
            seen.append(1)                  ~ unexpected_character    ~ 1:5  ~ seen[n] = 1
            x = 1¶if x {¶  y = 1            ~ unclosed_block          ~ 2:6  ~ `}`
            x = (1 + 2¶y = 3                ~ unclosed_bracket        ~ 1:5  ~ `)`
            x = (1 2)                       ~ unexpected_token        ~ 1:8  ~ operator
            x = [1 2)                       ~ unexpected_token        ~ 1:9  ~ `]`
            x = [1, 2 y = 3                 ~ unexpected_token        ~ 1:11 ~ `]`
            x = [1 2¶y = [3]                ~ unclosed_bracket        ~ 1:5  ~ `]` before `y`
            x = [1, 2,¶y[0] = 3             ~ unclosed_bracket        ~ 1:5  ~ `]` before `y`
            x = [[1]¶[2]¶y = 3              ~ unclosed_bracket        ~ 1:5  ~ `]` before `y`
            func f(a) { }¶f(1¶f(2)          ~ unclosed_bracket        ~ 2:2  ~ `)` before `f`
            func f(a b { }                  ~ unclosed_bracket        ~ 1:7  ~ `)` before `{`
            x = [1,¶y = 2]                  ~ assignment_in_condition ~ 2:3  ~ `is`
            x = [a AND b]                   ~ keyword_case            ~ 1:8  ~ `and`
            for i = 0 i < 3 { }             ~ bad_for                 ~ 1:17 ~ `;`
            x = 1 }                         ~ unexpected_token        ~ 1:7  ~ closes no block
            if x is > 1 { }                 ~ unexpected_token        ~ 1:6  ~ Leave out `is`
            x =¶y = 1                       ~ missing_value           ~ 1:3  ~ `=`
            x = 1 +                         ~ missing_value           ~ 1:7  ~ `+`
            x = 3 +¶move = north            ~ missing_value           ~ 1:7  ~ `+`
            x = y and not¶seen[y] = 1       ~ missing_value           ~ 1:11 ~ `not`
            x =¶seen[0] = 1                 ~ missing_value           ~ 1:3  ~ `=`
            if x and¶y = 1 { }              ~ assignment_in_condition ~ 2:3  ~ `is`
            if level not is 1 { }           ~ missing_operator        ~ 1:10 ~ `is not`
            if (level not is 1) { }         ~ missing_operator        ~ 1:11 ~ `is not`
            if level in [1,2] { }           ~ missing_operator        ~ 1:10 ~ no `in`
            if level not in [1,2] { }       ~ missing_operator        ~ 1:10 ~ no `in`
            if level isnt 1 { }             ~ missing_operator        ~ 1:10 ~ `is not`
            if x is greater than 1 { }      ~ missing_operator        ~ 1:17 ~ `>`
            if x { } elif a b¶{ }           ~ missing_operator        ~ 1:17 ~ between `a` and `b`
            for ; x; x = x 1 { }            ~ missing_operator        ~ 1:16 ~ between `x` and `1`
            if x then { }                   ~ unexpected_token        ~ 1:6  ~ `then`
            if x) { }                       ~ unexpected_token        ~ 1:5  ~ `)`
            if x y = 1¶if y { }             ~ missing_block           ~ 1:6  ~ `{` and `}`
            if x { } else If level { }      ~ keyword_case            ~ 1:15 ~ `if`
            \"""It's a¶note.\"""¶x = 1      ~ foreign_comment         ~ 1:1  ~ `#`
            x = '''a¶b'''                   ~ foreign_comment         ~ 1:5  ~ `#`
            x = 1 + not y                   ~ misplaced_not           ~ 1:9  ~ brackets
            x + 1 = 2                       ~ bad_assignment          ~ 1:1  ~ Only a name
            not = 1                         ~ reserved_word           ~ 1:1  ~ another name
            else { }                        ~ else_without_if         ~ 1:1  ~ `if`
            for i in range(3) { }           ~ bad_for                 ~ 1:7  ~ for i = 0; i < 10; i = i + 1
            for (i = 0; i < 3; i = 1) { }   ~ bad_for                 ~ 1:5  ~ round brackets
            func go { }¶go()                ~ bad_function            ~ 1:9  ~ func go()
            if x { func f() { } }           ~ nested_function         ~ 1:8  ~ Move this `func`
            print(x)                        ~ unknown_function        ~ 1:1  ~ `print`
            x = rand()                      ~ unknown_function        ~ 1:5  ~ `rand` without brackets
            func near() { } naer()          ~ unknown_function        ~ 1:17 ~ Did you mean `near`?
            func f(a) { } f(1, 2)           ~ wrong_argument_count    ~ 1:15 ~ `f` takes 1 argument, but this call gives 2
            func f() { }¶func f() { }       ~ duplicate_function      ~ 2:6  ~ `f` is already defined on line 1
            func f(a, a) { }                ~ duplicate_parameter     ~ 1:11 ~ `a`
            if x { return 1 }               ~ return_outside_function ~ 1:8  ~ `return`
            """)
    void oneSlipGivesOneErrorThatSaysWhatToDo(String source, String code, String place, String advice) {
        assertThat(compile(source).errors()).singleElement().satisfies(is(code, place, advice));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", textBlock = """
            move = North                           ~ never_set               ~ 1:8  ~ Did you mean `north`?
            count = 1 move = cuont + count         ~ never_set               ~ 1:18 ~ Did you mean `count`?
            func f() { t = 1 } move = t            ~ never_set               ~ 1:27 ~ only inside a function
            func f() { } move = f                  ~ never_set               ~ 1:21 ~ add brackets
            move = 1¶Move = north                  ~ near_miss               ~ 2:1  ~ Did you mean `move`?
            move = 1¶mvoe = north                  ~ near_miss               ~ 2:1  ~ Did you mean `move`?
            count = 1 move = count¶cuont = 2       ~ near_miss               ~ 2:1  ~ Did you mean `count`?
            move = 1¶move is north                 ~ comparison_as_statement ~ 2:1  ~ `move = north`
            move = 1¶for ; 0; { break }            ~ no_effect               ~ 2:12 ~ no `break`
            move = 1¶move + 1                      ~ no_effect               ~ 2:1  ~ `=`
            move = 1 or 0 and 0                    ~ mixed_and_or            ~ 1:8  ~ brackets
            move = 1 < level < 3                   ~ chained_comparison      ~ 1:8  ~ a < b and b < c
            move = [1 2 3]                         ~ missing_comma           ~ 1:11 ~ `,`
            move = [[1, 2]¶[3]]                    ~ missing_comma           ~ 2:1  ~ new item
            func f(a b) { } move = f(1, 2)         ~ missing_comma           ~ 1:10 ~ `b`
            func f(a, b) { } move = f(1 2)         ~ missing_comma           ~ 1:29 ~ `2`
            for move = 0 move < 0; { }             ~ missing_semicolon       ~ 1:14 ~ `;`
            if level is 1 or north { move = 1 }    ~ constant_condition      ~ 1:18 ~ always true
            if not (level is 1 or 0) { move = 1 }  ~ constant_condition      ~ 1:23 ~ always false
            x = 1¶func go() { move = 1 }           ~ never_sets_move         ~ 2:6  ~ never called
            func f() { move = g() } func g() { f() } ~ never_sets_move       ~ 1:6  ~ never called
            move = 1 rand = 4                      ~ rand_assigned           ~ 1:10 ~ does nothing
            x = 1                                  ~ never_sets_move         ~ 1:1  ~ `move`
            """)
    void aLikelySlipGivesOneWarningAndStillRuns(String source, String code, String place, String advice) {
        assertThat(compile(source).errors()).isEmpty();
        assertThat(compile(source).warnings()).singleElement().satisfies(is(code, place, advice));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", textBlock = """
            x = 1 / 0                                  ~ division_by_zero      ~ 1:7  ~ zero
            x = 1 % 0                                  ~ division_by_zero      ~ 1:7  ~ zero
            x = 9223372036854775807 + 1                ~ overflow              ~ 1:25 ~ too large
            x = 4294967296 * 4294967296                ~ overflow              ~ 1:16 ~ too large
            x = -9223372036854775807 - 1¶y = x - 1     ~ overflow              ~ 2:7  ~ too large
            x = -9223372036854775807 - 1¶y = x / -1    ~ overflow              ~ 2:7  ~ too large
            x = -9223372036854775807 - 1¶y = -x        ~ overflow              ~ 2:5  ~ too large
            x = [1]¶y = x[-1]                          ~ negative_index        ~ 2:6  ~ -1
            x = [1]¶x[-2] = 1                          ~ negative_index        ~ 2:2  ~ -2
            x[0] = 1                                   ~ not_an_array          ~ 1:2  ~ = []
            x = [1]¶y = x[0][0]                        ~ not_an_array          ~ 2:9  ~ the number 1
            x = [] is []                               ~ array_as_number       ~ 1:8  ~ array
            x = +[]                                    ~ array_as_number       ~ 1:5  ~ array
            x = [] or 1                                ~ array_as_number       ~ 1:8  ~ array
            x = [] and 1                               ~ array_as_number       ~ 1:8  ~ array
            x = 0 or [] or 1                           ~ array_as_number       ~ 1:13 ~ array
            if 0 or [] { }                             ~ array_as_number       ~ 1:4  ~ array
            x = [1][[0]]                               ~ array_as_number       ~ 1:8  ~ array
            if [] { }                                  ~ array_as_number       ~ 1:4  ~ array
            func f(d) {¶  return 1 / d¶}¶x = f(0)      ~ division_by_zero      ~ 2:12 ~ zero
            x = [0]¶x[0] = [x]                         ~ array_contains_itself ~ 2:1  ~ `x`
            """)
    void aRuntimeErrorNamesItsCauseAndPlace(String source, String code, String place, String advice) {
        assertThat(new Runs().failure(source.replace('¶', '\n'))).satisfies(is(code, place, advice));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "move = level is 1 and north",
                "if level is 1 or level or true { move = 1 }",
                "func f() { move = 1 } func g() { f() } g()",
                "move = 3 +¶level"
            })
    void whatOnlyLooksLikeASlipGivesNoMessage(String source) {
        assertThat(compile(source).errors()).isEmpty();
        assertThat(compile(source).warnings()).isEmpty();
    }

    @Test
    void severalErrorsComeAtOnceInTheOrderOfTheSource() {
        Script script = compile("print(1)¶x = * 2¶def f(a):¶  if a = 1:¶    return 1¶  else:¶    return 1.5¶y = f()");

        assertThat(script.errors())
                .extracting(error -> error.at().line() + " " + error.code())
                .containsExactly(
                        "1 unknown_function",
                        "2 missing_value",
                        "3 foreign_keyword",
                        "3 colon_block",
                        "4 assignment_in_condition",
                        "4 colon_block",
                        "6 colon_block",
                        "7 fraction",
                        "8 wrong_argument_count");
    }

    @Test
    void thereAreFiftyMessagesAtMost() {
        assertThat(compile("x = 1.5 f()¶".repeat(200)).errors()).hasSize(50);
        assertThat(compile("move is 1¶".repeat(200)).warnings()).hasSize(50);
    }

    @Test
    void aScriptHasTheSameMessagesHoweverItWasSaved() {
        List<Diagnostic> plain = compile("x = 1.5\n# note\n y = @").errors();

        assertThat(plain).hasSize(2);
        assertThat(compile("\uFEFFx\u00A0= 1.5\r\n# café\r\n\ty = @").errors()).isEqualTo(plain);
        assertThat(compile("x = 1.5\r# note\r\u2003y = @").errors()).isEqualTo(plain);
    }

    @Test
    void aMessageNeverHoldsAnInvisibleCharacter() {
        assertThat(compile("x = 1 \0").errors().get(0).detail())
                .contains("U+0000")
                .doesNotContain("\0");
    }

    private static Script compile(String source) {
        return Runs.compile(source.replace('¶', '\n'));
    }

    private static Consumer<Diagnostic> is(String code, String place, String advice) {
        return message -> {
            assertThat(message.code()).isEqualTo(code);
            assertThat(message.at().line() + ":" + message.at().column()).isEqualTo(place);
            assertThat(message.detail()).contains(advice);
        };
    }
}
