const LOST = "Check that the whole link was copied.";
const TRY_LATER = "Try again in a moment.";
const WRONG_FILE = "Botyard cannot read this kind of file.";

/** What the user is told for a problem's `code`. The API's own sentences are for programmers. @type {Record<string, string>} */
export const SENTENCES = {
  unreachable: "Botyard is not answering. Check your connection, and try again.",
  busy: `Botyard is busy. ${TRY_LATER}`,
  database_full: "This server is full, so nothing can be saved. Tell whoever runs it.",
  upload_too_slow: "Your connection is too slow to send this. Try again.",
  precondition_failed: "This was changed somewhere else in the meantime. Reload the page to see it.",

  body_too_large: "That is too large to send.",
  bad_encoding: "Some letters in this file cannot be read. Save it as UTF-8, and try again.",
  malformed_json: WRONG_FILE,
  unsupported_media_type: `${WRONG_FILE} Save a spreadsheet as CSV first.`,

  key_required: "Sign in first.",
  invalid_key: "That key does not work here. Check that you have all of it, and that it has not been replaced.",
  mistyped_code: "That code has a typing mistake. Compare it with your slip, and try again.",
  wrong_code:
    "That code does not work any more. Your teacher has replaced it, or removed you from the class. Ask them.",
  registration_code_required: "This server needs a registration code. Ask whoever runs it.",
  wrong_registration_code: "That registration code is not right. Ask whoever runs this server.",
  player_blocked: "Whoever runs this server has blocked this account.",
  managed_account: "Your teacher looks after this account, so you cannot do that with it.",
  players_only: "That key belongs to an app, which cannot play.",
  player_not_found: "There is no such player. They may have deleted their account.",

  rate_limited: "That was too much in a short time.",
  too_many_at_once: "That is too many at once. Add them in smaller groups.",
  too_many_waits: "You have Botyard open in too many tabs. Close some of them.",
  too_much_stored: "You have saved as much as this server allows in one day.",
  too_many_open_games: "You have too many unfinished games. Finish or cancel one under “Your games” first.",
  too_many_evaluations: "You have too many evaluations running. Wait for one to finish, or cancel it.",
  too_many_entries: "You have used up today’s entries.",
  too_many_scripts: "You have as many saved scripts as this server allows.",
  too_many_contests: "You have too many unfinished contests. Close or delete one first.",

  game_not_found: `There is no game at this link. ${LOST}`,
  game_full: "Someone else has taken the seat.",
  game_finished: "The game is already over.",
  game_not_finished: "The game is not over yet.",
  game_not_started: "The game has not begun.",
  not_a_player: "You are not playing in this game.",
  not_your_seat: "That seat is someone else’s.",
  not_invited: "You have no invitation to this game.",
  turn_closed: "That turn is already over.",
  turn_not_open: "That turn has not begun yet.",
  turn_open: "The turn runs when everyone has submitted, or when the time is up.",
  already_submitted: "You have already submitted this turn.",
  seat_on_autoplay: "A script is playing for you in this game.",
  already_paired: "Your rated duel has already begun. It is under “Your games”.",
  opponent_gone: "Your opponent’s account is closed.",

  not_listed: "You are not on this leaderboard yet.",
  entry_not_found: "You have not entered a script yet.",
  opponent_not_found: "That opponent has no script here any more. Choose another.",
  evaluation_not_found: "That evaluation is no longer kept.",
  evaluation_finished: "That evaluation has already ended.",

  class_not_found: "You have no class at this link. It may have been deleted, or belong to another account.",
  pupil_not_found: "That pupil is no longer in this class.",
  pupil_name_taken: "This class has a pupil of that name. If these are two people, add an initial or an id.",
  external_id_taken: "Another pupil of this class has that id.",
  class_full: "This class has no room for so many pupils. Put the others in a second class.",
  too_many_class_contests: "This class has as many contests as it may. Delete an old one first.",
  too_many_classes: "You have as many classes as this server allows. Delete an old one first.",
  too_many_pupils: "That would be more pupils than this server allows one teacher. Delete an old class first.",

  contest_not_found: "There is no contest at this link. It may have been deleted.",
  code_not_found: "No contest has that code. Check it, or ask the organiser.",
  contest_closed: "This contest has closed.",
  contest_started: "This contest has started, so its entrants and rules are fixed.",
  contest_full: "This contest has no room for so many entrants.",
  name_taken: "That name is already taken here. Add an initial, or choose another.",
  entrant_not_found: "That entrant is no longer in this contest.",
  entrant_removed: "The organiser removed you from this contest. Only they can let you back in.",
  entrant_moved: "The organiser made a new key for your place in this contest. Ask them for it, and sign in with it.",
  not_an_entrant: "You are not in this contest.",
  not_the_organiser: "Only the contest’s organiser can do that.",
  not_your_entries: "Only their author and the organiser can read these scripts.",
  not_from_roster: "This entrant has a key of their own, which you cannot replace.",
  organiser_cannot_enter: "You organise this contest, so you cannot enter it.",
  too_few_entrants: "A contest needs two entrants to start. One may be a house bot.",
  too_many_rounds: "There are too many entrants for everyone to play everyone. Choose the Swiss format.",
};

/** For a code that has no sentence of its own. @type {Record<number, string>} */
export const BY_STATUS = {
  401: SENTENCES.key_required,
  403: "Your account is not allowed to do that.",
  404: `That is not here, or not any more. ${LOST}`,
  409: "That is not possible any more. Reload the page to see how things stand.",
  413: SENTENCES.body_too_large,
  429: "You have reached one of this server’s limits.",
  500: "Something went wrong on the server. Try again, and tell whoever runs it if it keeps happening.",
  502: SENTENCES.unreachable,
  503: `Botyard cannot answer just now. ${TRY_LATER}`,
  504: SENTENCES.unreachable,
};

/** What is wrong with one value, by the `code` of an item of `errors`. It follows the field's label. @type {Record<string, string>} */
export const FAULTS = {
  required: "must be filled in.",
  blank: "needs at least one letter or sign that can be seen.",
  control_character: "must be on one line, with no tabs.",
  bad_character: "has a character that cannot be saved. Type it again.",
  too_long: "is too long.",
  out_of_range: "is outside what is allowed.",
};
