package dev.botyard.http.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.botyard.platform.Secrets;
import io.vertx.core.buffer.Buffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** A file, ready to send. Its tag comes from its content, so every instance of a release gives the same one. */
record ConsoleFile(String mediaType, Buffer plain, Buffer gzipped, String tag) {
    static final String PAGE = "console/index.html";

    /** No segment starts with a dot, so a name cannot leave the console's folder. */
    private static final Pattern NAME = Pattern.compile("(?:\\w[\\w.-]*/){1,8}\\w[\\w.-]*\\.(\\w+)");

    private static final Map<String, String> MEDIA_TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml");

    /** Null unless the class path has such a file. */
    static @Nullable ConsoleFile read(String name) {
        Matcher parts = NAME.matcher(name);
        String mediaType = parts.matches() ? MEDIA_TYPES.get(parts.group(1)) : null;
        if (mediaType == null) {
            return null;
        }
        // The build unpacks the editor's jars with their own folders.
        String path = "/" + name.replace("/vendor/", "/vendor/META-INF/resources/_static/");
        try (InputStream resource = ConsoleFile.class.getResourceAsStream(path)) {
            if (resource == null) {
                return null;
            }
            byte[] content = resource.readAllBytes();
            if (name.equals(PAGE)) {
                content = GameModuleTags.insertInto(new String(content, UTF_8)).getBytes(UTF_8);
            }
            return new ConsoleFile(mediaType, Buffer.buffer(content), gzip(content), "\"" + sha256(content) + "\"");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static String sha256(byte[] content) {
        return Base64.getEncoder().encodeToString(Secrets.sha256(content));
    }

    private static Buffer gzip(byte[] content) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(content);
        }
        return Buffer.buffer(packed.toByteArray());
    }
}
