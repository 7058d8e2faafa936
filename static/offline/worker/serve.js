// The phone edition's service worker. It stands where the server would, and holds no rules.
import { Downloads } from "./downloads.js";
import { Folder, StaleError } from "./folder.js";
import { Languages } from "./languages.js";
import { Python } from "./python.js";
import { failure } from "./failures.js";

const BODILESS = [204, 304];
const RECOGNISER = "recogniser/";
const WHOLE = "whole"; // kept beside the files of the version in use, and lost if they are

class PlayingError extends Error {
  name = "PlayingError";
}

// `site` is written by the build: the version, and every file with its hash.
export function serve(site, pyodide) {
  const root = new URL(registration.scope);
  const downloads = new Downloads(root, site);
  const python = new Python(root, site, pyodide, downloads);
  const languages = new Languages(site, downloads);
  const folder = new Folder(`wingspan:${root.pathname}`);

  async function tell(message) {
    for (const page of await clients.matchAll({ includeUncontrolled: true })) page.postMessage({ ...message, root: root.href });
  }

  // A browser starts a waiting worker as soon as the app is closed, even between two rounds.
  // So a new version never waits: it takes over now, or gives up and is tried again later.
  async function refuseDuringAGame() {
    const isUpdate = registration.active && (await downloads.hasAny(WHOLE));
    if (isUpdate && (await folder.notes()).playing) throw new PlayingError("A game is in play.");
  }

  // On a copy, so a version that cannot open this phone's games leaves the old one in place.
  async function tryStoredGames() {
    if (!(await folder.notes()).generation) return;
    const trial = await python.start();
    await folder.load(trial.FS);
    if (trial.answer(new Request(root), null, "").status !== 200) throw new Error("The games do not open.");
  }

  // A phone that reads photos offline must still do so after an update.
  const recogniser = Object.keys(site.files).filter((name) => name.startsWith(RECOGNISER) && !name.endsWith(".txt"));
  const inUse = async () => [...(await languages.inUse()), ...((await downloads.hasAny(`${RECOGNISER}index.json`)) ? recogniser : [])];

  async function install() {
    try {
      await refuseDuringAGame();
      await downloads.fetchAll(await inUse(), (share) => tell({ share }));
      await python.prepare();
      await tryStoredGames();
      await refuseDuringAGame();
    } catch (error) {
      await tell({ failed: error.name });
      throw error;
    }
    await skipWaiting();
  }

  const markWhole = () => downloads.keep(WHOLE, new Response());

  async function activate() {
    await downloads.dropOthers(python.snapshotName);
    await markWhole();
    await clients.claim();
  }

  let app = null;
  let cookie;

  async function ask(request, body) {
    if (!app) {
      if (!(await downloads.kept(WHOLE))) await downloads.fetchAll(await languages.inUse()).then(markWhole).catch(console.error);
      const started = await python.start();
      await folder.load(started.FS);
      app = started;
    }
    const { status, headers, content, ...notes } = await languages.answer(app, request, body, (cookie ??= folder.kept.cookie));
    try {
      await folder.save({ cookie, ...notes });
    } catch (error) {
      // With no room left, pages must still open, so that the games can be exported.
      if (body || error instanceof StaleError) throw error;
    }
    cookie = notes.cookie ?? cookie;
    return new Response(BODILESS.includes(status) ? null : content, { status, headers });
  }

  // After any failure, what is in memory is dropped, so that only what is stored counts.
  async function answer(request, body, again = true) {
    try {
      return await ask(request, body);
    } catch (error) {
      app = null;
      console.error(error);
      // A phone that has just woken can refuse storage once.
      if (again && ["StaleError", "StorageError"].includes(error.name)) return answer(request, body, false);
      const language = [folder.kept.language, languages.ofTheBrowser].find((code) => site.failures[code]);
      return failure(request, error, language, site.failures[language]);
    }
  }

  // One request at a time, whichever tab it is from: each is stored before the next begins.
  let line = Promise.resolve();
  async function inTurn(request) {
    const body = request.method === "POST" ? new Uint8Array(await request.arrayBuffer()) : null;
    return (line = line.then(() => answer(request, body)));
  }

  addEventListener("install", (event) => event.waitUntil(install()));
  addEventListener("activate", (event) => event.waitUntil(activate()));
  addEventListener("fetch", (event) => {
    const url = new URL(event.request.url);
    if (!url.href.startsWith(root.href)) return;
    const path = url.pathname.slice(root.pathname.length);
    if (path === "version") return event.respondWith(new Response(site.version));
    // If a page asked and was then left, WebKit would leave the new version installing for ever.
    if (path === "version/check") return event.waitUntil(registration.update().catch(() => {})), event.respondWith(new Response());
    if (path === `${RECOGNISER}missing`) return event.respondWith(downloads.missing(recogniser).then((files) => new Response(JSON.stringify(files))));
    // 404.html sends a visitor here, with the address that was asked for.
    const wanted = path === "index.html" ? "" : path === "" ? url.searchParams.get("open") : null;
    if (wanted !== null) return event.respondWith(Response.redirect(root.href + wanted));
    const response = Object.hasOwn(site.files, path) ? downloads.asset(path, url.searchParams.get("v")) : inTurn(event.request);
    event.respondWith(response);
    event.waitUntil(response); // a save is finished even if its page has gone
  });
}
