/** @import {Event, GameType} from "botyard-api" */
import { meaning } from "../../api/catalogue.js";
import { counted, label } from "../../ui/words.js";

/** @type {(type: GameType, failure: Event) => string} */
export const whyFailed = (type, { reason = "" }) => meaning(type.failures, reason) || label(reason);

/**
 * A sentence about an event that the picture alone would not explain, or else nothing.
 * @param {GameType} type
 * @param {Event} event
 */
function narrate(type, event) {
  const { kind, op = "", points, contents, effect = "" } = event;
  switch (kind) {
    case "failed":
      return `${label(op)} failed. ${whyFailed(type, event)}`;
    case "mined":
      return points ? `Mined ore worth ${counted(points, "point")}.` : "Mined a plain rock.";
    case "placed":
      return "Placed a rock.";
    case "chest_opened":
      return contents
        ? `${label(contents)} in the chest! ${meaning(type.chestContents, contents)}`
        : "The chest was empty.";
    case "effect_ended":
      return `${label(effect)} ended.`;
    default:
      return "";
  }
}

/**
 * The events' sentences, where one that a seat repeats is counted instead.
 * @param {GameType} type
 * @param {Event[]} events
 */
export function storyOf(type, events) {
  /** @type {{seat: number, text: string, failed: boolean, times: number}[]} */
  const story = [];
  for (const event of events) {
    const { seat = 0, kind } = event;
    const text = narrate(type, event);
    const previous = story.findLast((line) => line.seat === seat);
    if (previous?.text === text) previous.times++;
    else if (text) story.push({ seat, text, failed: kind === "failed", times: 1 });
  }
  return story;
}
