// The page talks to two servers: to the site with its session, and straight to Botyard with a token from the site.

/** @type {{api: string, token: string, name: string}} */
let access;

/** @param {Response} answer */
async function read(answer) {
  const json = await answer.json();
  if (!answer.ok) throw new Error(json.detail);
  return json;
}

/**
 * @param {string} method
 * @param {string} path
 */
export async function site(method, path) {
  const answer = await fetch(path, { method, headers: { "Arcade-Session": sessionStorage.session } });
  if (answer.status === 401) {
    // The site has forgotten the session, as it does when it restarts.
    sessionStorage.clear();
    location.reload();
  }
  return read(answer);
}

/** Gets a token for the signed-in user, and gives their name. */
export async function fetchToken() {
  access = await site("POST", "/tokens");
  return access.name;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function botyard(method, path, body) {
  const send = () =>
    fetch(access.api + path, {
      method,
      headers: { Authorization: `Bearer ${access.token}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
      cache: "no-store",
    });
  const answer = await send();
  if (answer.status !== 401) return read(answer);
  // The token has expired, or was revoked.
  await fetchToken();
  return read(await send());
}
