package dev.botyard.service.apps;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Accounts;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.Tokens;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.UUID;

/** Making and changing apps. An app is an account, so {@link Accounts} blocks and deletes it. */
@Singleton
public class Apps {
    private static final int DELETED_AT_ONCE = 1000;

    private final AppRepository repository;
    private final Players players;
    private final Tokens tokens;
    private final Transactions transactions;

    Apps(AppRepository repository, Players players, Tokens tokens, Transactions transactions) {
        this.repository = repository;
        this.players = players;
        this.tokens = tokens;
        this.transactions = transactions;
    }

    public static Refusal noSuchApp() {
        return Refusal.notFound("app_not_found", "There is no app with this id.");
    }

    static Refusal noWebhook() {
        return Refusal.conflict("no_webhook", "This app has no `webhookUrl`. The operator can give it one.");
    }

    /** The options have been checked, and have a name. */
    public App.WithSecrets create(App.Options options) {
        return transactions.call(() -> {
            Player account = players.addKeyless(requireNonNull(options.name()), true);
            repository.add(account);
            App.WithSecrets made = apply(options, lock(account.id()));
            return new App.WithSecrets(made.app(), tokens.issueAppKey(account, Duration.ZERO), made.webhookSecret());
        });
    }

    public App read(UUID id) {
        return transactions.call(() -> repository.find(id)).orElseThrow(Apps::noSuchApp);
    }

    /** Oldest first. */
    public Page<App> list(long after, int limit) {
        return Page.of(transactions.call(() -> repository.after(after, limit + 1)), limit, App::rowId);
    }

    /** An app that had no webhook gets a secret with its address. */
    public App.WithSecrets change(UUID id, App.Options options) {
        return transactions.call(() -> apply(options, lock(id)));
    }

    public App.WithSecrets replaceKey(UUID id, Duration overlap) {
        return transactions.call(() -> {
            App app = lock(id);
            return new App.WithSecrets(app, tokens.issueAppKey(app.account(), overlap), null);
        });
    }

    public App.WithSecrets replaceSecret(UUID id, Duration overlap) {
        return transactions.call(() -> {
            App app = lock(id);
            if (app.webhookUrl() == null) {
                throw noWebhook();
            }
            return new App.WithSecrets(app, null, newSecret(app, overlap));
        });
    }

    void cleanUp(@Observes AccountClosed closed) {
        boolean more = closed.deleted();
        while (more) {
            more = transactions.call(() -> repository.deleteSome(closed.player(), DELETED_AT_ONCE)) > 0;
        }
    }

    private App.WithSecrets apply(App.Options options, App app) {
        if (options.name() != null) {
            players.renameInTransaction(app.account(), options.name());
        }
        if (options.turnEvents() != null) {
            repository.setTurnEvents(app, options.turnEvents());
        }
        String url = options.webhookUrl();
        if (url != null) {
            repository.setWebhookUrl(app, url.isEmpty() ? null : url);
        }
        boolean firstAddress = url != null && !url.isEmpty() && app.webhookUrl() == null;
        String secret = firstAddress ? newSecret(app, Duration.ZERO) : null;
        return new App.WithSecrets(repository.find(app.id()).orElseThrow(), null, secret);
    }

    private String newSecret(App app, Duration overlap) {
        String secret =
                "whsec_" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Secrets.randomHex(256)));
        repository.replaceSecret(app, secret, overlap);
        return secret;
    }

    private App lock(UUID id) {
        return repository.lock(id).orElseThrow(Apps::noSuchApp);
    }
}
