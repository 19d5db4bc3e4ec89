/** @import {Visit} from "../shell/router.js" */
import { isPupil, session } from "../api/session.js";
import { signInCard } from "../players/for-players.js";
import { loading } from "../ui/feedback.js";

/**
 * Signs in, and leads to `?next=`. With `?with=code`, the class code comes first.
 * @param {Visit} visit
 */
export function signInPage({ query }) {
  // Going back must not come here again.
  const onward = () => location.replace(`#${query.get("next") ?? (isPupil() ? "/contests" : "/")}`);
  if (!session.player) return signInCard(onward, query.get("with") === "code");
  onward();
  return loading();
}
