import { register } from "../../shell/game-modules.js";
import { linkButton } from "../../ui/controls.js";
import { figure, span } from "../../ui/words.js";
import { workshopOf } from "../../workshop/bench.js";
import { token } from "./art.js";
import { BENCH } from "./bench.js";
import { escapeControls } from "./controls.js";
import { homeCard } from "./home-card.js";
import { escapeRules } from "./rules.js";
import { EscapeViewer } from "./viewer.js";

register({
  type: "escape",
  Viewer: EscapeViewer,
  controls: escapeControls,
  homeCard,
  rules: escapeRules,
  teaser: "write a script that survives the factory",
  emblem: () => token("player"),
  seatName: () => "Player",
  endings: { caught: "Caught by a robot", hit_heap: "Ran into a scrap heap" },
  scripts: { editorPath: "/workshop", formerKey: "script" },
  leaderboard: {
    about: "Each script’s mean score on the same secret seeds.",
    empty: "No script is entered yet. Enter yours from the workshop.",
    action: () => linkButton("Enter a script", { icon: "code" }, "#/workshop"),
    score: { title: "Mean score", kind: "number", cell: ({ score }) => figure(score, 1) },
    detail: { title: "95% interval", kind: "number", cell: ({ interval }) => interval && span(interval) },
  },
  pages: { "/workshop": workshopOf(BENCH) },
  menu: [["Workshop", "/workshop"]],
});
