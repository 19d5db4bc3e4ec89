package dev.botyard.http.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Headers that let a page run its own files, talk to its own server, and do nothing else. */
final class SafetyHeaders {
    /** Browsers take an import map only inline, so the policy names it by its hash. */
    private static final Pattern IMPORT_MAP =
            Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);

    private SafetyHeaders() {}

    static Map<String, String> of(ConsoleFile file) {
        String importMaps = !file.mediaType().startsWith("text/html")
                ? ""
                : IMPORT_MAP
                        .matcher(file.plain().toString(UTF_8))
                        .results()
                        .map(map ->
                                " 'sha256-" + ConsoleFile.sha256(map.group(1).getBytes(UTF_8)) + "'")
                        .collect(Collectors.joining());
        String policy = String.join(
                "; ",
                "default-src 'none'",
                "script-src 'self'" + importMaps,
                "style-src 'self'",
                "img-src 'self'",
                "connect-src 'self'",
                "base-uri 'none'",
                "form-action 'none'",
                "frame-ancestors 'none'",
                "require-trusted-types-for 'script'");
        return Map.of(
                "Content-Security-Policy", policy,
                "X-Content-Type-Options", "nosniff",
                "X-Frame-Options", "DENY",
                "Referrer-Policy", "no-referrer",
                "Cross-Origin-Resource-Policy", "same-origin");
    }
}
