import { accountPage } from "./pages/account.js";
import { classPage } from "./pages/class.js";
import { classCodePage } from "./pages/class-code.js";
import { classesPage } from "./pages/classes.js";
import { contestPage } from "./pages/contest.js";
import { contestProjectorPage } from "./pages/contest-projector.js";
import { contestsPage } from "./pages/contests.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { leaderboardsPage } from "./pages/leaderboards.js";
import { matchmakingPage } from "./pages/matchmaking.js";
import { profilePage } from "./pages/profile.js";
import { replayPage } from "./pages/replay.js";
import { signInPage } from "./pages/sign-in.js";
import { rulesPage } from "./play/rules.js";
import { forPlayers } from "./players/for-players.js";
import { followSession } from "./players/own-account.js";
import { modules } from "./shell/game-modules.js";
import { startHeader } from "./shell/header.js";
import { route } from "./shell/router.js";
import { guardUnsaved } from "./workshop/working-copy.js";

followSession();
guardUnsaved();
startHeader();
route({
  ...Object.assign({}, ...modules.map(({ pages }) => pages)),
  "/": homePage,
  "/account": forPlayers(accountPage),
  "/class": classCodePage,
  "/classes": forPlayers(classesPage),
  "/classes/*": forPlayers(classPage),
  "/contests": contestsPage,
  "/contests/*": contestPage,
  "/contests/*/screen": contestProjectorPage,
  "/games/*": gamePage,
  "/leaderboards": leaderboardsPage,
  "/matchmaking": forPlayers(matchmakingPage),
  "/players/*": profilePage,
  "/replay": replayPage,
  "/rules": rulesPage,
  "/sign-in": signInPage,
});
