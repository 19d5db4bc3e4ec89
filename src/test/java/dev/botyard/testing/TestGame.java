package dev.botyard.testing;

import static dev.botyard.testing.User.ANYONE;

/** The routes of one stored game. */
public record TestGame(String id) {
    public String path() {
        return "/v1/games/" + id;
    }

    public String draftPath(int turn, int seat) {
        return path() + "/turns/" + turn + "/drafts/" + seat;
    }

    public String programPath(int turn, int seat) {
        return path() + "/turns/" + turn + "/programs/" + seat;
    }

    public Answer seenBy(User viewer) {
        return viewer.get(path()).ok();
    }

    public int version() {
        return seenBy(ANYONE).number("/version");
    }

    public Answer turn(User viewer, int turn) {
        return viewer.get(path() + "/turns/" + turn);
    }

    public Answer join(User player) {
        return player.post(path() + "/join");
    }

    public Answer decline(User player) {
        return player.post(path() + "/decline");
    }

    public Answer rematch(User player) {
        return player.post(path() + "/rematch");
    }

    public Answer draft(User player, int turn, int seat, String source) {
        return player.put(draftPath(turn, seat), "{source: '%s'}", source);
    }

    public Answer submit(User player, int turn, int seat, String source) {
        return player.put(programPath(turn, seat), "{source: '%s'}", source);
    }

    public Answer submitScript(User player, int turn, int seat, String script) {
        return player.put(programPath(turn, seat), "{script: '%s'}", script);
    }

    public String autoplayPath(int seat) {
        return path() + "/autoplay/" + seat;
    }

    public Answer handOver(User player, int seat, String script) {
        return player.put(autoplayPath(seat), "{script: '%s'}", script);
    }

    public Answer move(User player, int turn, String move) {
        return player.put(programPath(turn, 0), "{move: '%s'}", move);
    }

    public Answer advance(User player) {
        return player.post(path() + "/advance");
    }

    public Answer advance(User player, String request) {
        return player.post(path() + "/advance", request);
    }

    public Answer resign(User player) {
        return player.post(path() + "/resign");
    }
}
