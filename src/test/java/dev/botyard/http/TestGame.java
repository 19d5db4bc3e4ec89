package dev.botyard.http;

import static dev.botyard.http.User.ANYONE;

/** The routes of one stored game. */
record TestGame(String id) {
    String path() {
        return "/v1/games/" + id;
    }

    String draftPath(int turn, int seat) {
        return path() + "/turns/" + turn + "/drafts/" + seat;
    }

    String programPath(int turn, int seat) {
        return path() + "/turns/" + turn + "/programs/" + seat;
    }

    Answer seenBy(User viewer) {
        return viewer.get(path()).ok();
    }

    int version() {
        return seenBy(ANYONE).number("/version");
    }

    Answer turn(User viewer, int turn) {
        return viewer.get(path() + "/turns/" + turn);
    }

    Answer join(User player) {
        return player.post(path() + "/join");
    }

    Answer draft(User player, int turn, int seat, String source) {
        return player.put(draftPath(turn, seat), "{source: '%s'}", source);
    }

    Answer submit(User player, int turn, int seat, String source) {
        return player.put(programPath(turn, seat), "{source: '%s'}", source);
    }

    Answer move(User player, int turn, String move) {
        return player.put(programPath(turn, 0), "{move: '%s'}", move);
    }

    Answer advance(User player) {
        return player.post(path() + "/advance");
    }

    Answer advance(User player, String request) {
        return player.post(path() + "/advance", request);
    }

    Answer resign(User player) {
        return player.post(path() + "/resign");
    }
}
