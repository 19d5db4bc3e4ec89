package dev.botyard.http.contests;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.botyard.engine.Inputs;
import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/** A CSV download that a spreadsheet opens as it was meant, and in which users' text is never a formula. */
public final class Spreadsheet {

    /** A formula's first sign, also after a separator: a spreadsheet that expects the other one begins a cell there. */
    private static final Pattern FORMULA = Pattern.compile("(^|[,;])(?=[\\s\\p{Z}\\p{Cf}\"]*[=+\\-@＝＋－＠])");

    /** Enough to tell any two means of up to 10,000 games apart. */
    private static final int DECIMALS = 4;

    enum Separator {
        COMMA,
        SEMICOLON
    }

    /** Without the mark, Excel reads the file in the computer's old code page. */
    private final StringBuilder text = new StringBuilder().append(ByteOrderMark.UTF_BOM);

    private final Separator separator;
    private final CSVFormat format;

    private Spreadsheet(Separator separator) {
        this.separator = separator;
        this.format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator == Separator.COMMA ? ',' : ';')
                .get();
    }

    public static Spreadsheet askedIn(Query query) {
        return new Spreadsheet(query.read("separator", word -> Inputs.oneOf(Separator.class, word, "/separator"))
                .orElse(Separator.COMMA));
    }

    public void row(@Nullable Object... cells) {
        try {
            format.printRecord(text, Arrays.stream(cells).map(this::cell).toArray());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** The title may be any text. */
    public Response.ResponseBuilder download(@Nullable Player viewer, String title) {
        String file = title.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-").replaceFirst("^-", "") + ".csv";
        String disposition = "attachment; filename=\"" + file.replaceAll("[^\\w.-]", "_") + "\"; filename*=UTF-8''"
                + URLEncoder.encode(file, UTF_8);
        return Replies.empty(200, viewer)
                .type("text/csv; charset=utf-8")
                .header(HttpHeaders.CONTENT_DISPOSITION, disposition)
                .entity(text.toString().getBytes(UTF_8));
    }

    private @Nullable String cell(@Nullable Object value) {
        if (value instanceof Number number) {
            String plain = BigDecimal.valueOf(number.doubleValue())
                    .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                    .stripTrailingZeros()
                    .toPlainString();
            return separator == Separator.COMMA ? plain : plain.replace('.', ',');
        }
        return value == null ? null : FORMULA.matcher(value.toString()).replaceAll("$1'");
    }
}
