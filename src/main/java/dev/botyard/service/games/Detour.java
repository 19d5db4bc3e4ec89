package dev.botyard.service.games;

/**
 * Ends an attempt at a change, so that something can be done while nobody holds the game's lock or a connection. The
 * change is then tried again.
 */
final class Detour extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final transient Runnable errand;

    Detour(Runnable errand) {
        super(null, null, false, false);
        this.errand = errand;
    }
}
