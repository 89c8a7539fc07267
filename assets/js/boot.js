// Starts Pyodide, PyScript and the chosen game's download all at once, then hands over to main.py.
import { morph } from "./morph.js";
import { Offline } from "./offline.js";
import { DownloadError, Packs, download } from "./packs.js";
import { STARTUP_PACKS, locateWasm, startPyodide } from "./runtime.js";
import { DamagedSnapshot, SnapshotStore } from "./snapshot.js";

const STALLED_AFTER_MS = 30_000;
const STALLED = "Loading has stalled. Check the connection and retry.";
const BROKEN = "Something went wrong while starting. Your saved games are untouched.";

const shell = window.guiltyParty;
const root = document.documentElement;
const build = JSON.parse(document.querySelector("meta[name=build]").content);
const base = document.baseURI;
const packs = new Packs(build, base);
const snapshots = new SnapshotStore(build, base);
const offline = new Offline(build, makeSnapshot);
let fromSnapshot = false;
let stallTimer;

// Downloads fill most of the bar, by their bytes. The rest is Python starting.
const counted = new Set();
let bytesInAll = build.wasmSize;
let bytesSoFar = 0;

function showProgress(fraction) {
  const bar = document.querySelector(".boot-progress");
  // Each change costs a frame, and there are hundreds of chunks.
  if (bar && fraction >= bar.value + 0.03) bar.value = fraction;
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => shell.fail(STALLED), STALLED_AFTER_MS);
}

function onBytes(count) {
  bytesSoFar += count;
  showProgress((0.75 * bytesSoFar) / bytesInAll);
}

function fetchCounted(name) {
  if (packs.has(name)) return;
  if (!counted.has(name)) bytesInAll += build.packs[name].size;
  counted.add(name);
  packs.fetch(name, onBytes);
}

// Browsers word a failed import() or fetch() differently, but each makes it a TypeError.
function isDownloadFailure(error) {
  const isNetworkError = error instanceof TypeError && /fetch|import|load/i.test(error.message);
  return isNetworkError || error instanceof DownloadError;
}

async function fail(error) {
  if (root.hasAttribute("data-ready")) return;
  console.error(error);
  const unreachable = isDownloadFailure(error);
  if (fromSnapshot && !unreachable) {
    const forgotten = await snapshots.giveUp().then(() => true, () => false);
    if (forgotten) return location.reload();
  }
  shell.fail(unreachable ? shell.unreachable : BROKEN);
}

/** What the address needs besides the start-up packs, if that is plain to see. */
function chosenBundle() {
  const [, game] = location.hash.match(/^#\/(?:new|play|rules)\/([a-z0-9-]+)/) ?? [];
  if (build.games.includes(game)) return game;
  if (/^#[rt]\d+\./.test(location.hash)) return "room";
  return location.hash.startsWith("#/daily") ? "daily" : "";
}

function fetchChosen() {
  if (root.hasAttribute("data-ready")) return;
  for (const name of build.bundles[chosenBundle()] ?? []) fetchCounted(name);
  // If it does not come, Python asks again.
  if (chosenBundle() === "room") loadRooms().catch(() => {});
}

// As a plain script and not a module, its compiled code is cached offline too.
function loadScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new DownloadError(`Could not fetch ${src}`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

let loadingRooms;

async function loadRooms() {
  try {
    await (loadingRooms ??= loadScript(build.rooms));
  } catch (error) {
    loadingRooms = undefined;
    throw error;
  }
  await shell.rooms.ready;
}

/** Calls back with the paths of the bundle's wheels, or with nothing if it cannot be had. */
function loadBundle(name, done) {
  const parts = Promise.all([packs.load(name), name === "room" && loadRooms()]);
  // Not returned, or Python would take an error in `done` for its own to wait for, and hide it.
  parts.then(([wheels]) => done(wheels), () => done(undefined));
}

function useSnapshot(isUsed) {
  fromSnapshot = isUsed;
  packs.assume(build.inSnapshot, isUsed);
}

// A script that is added sooner holds up the load event, and the tab's spinner takes a fifth of a core.
async function loadScriptOnceLoaded(href) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "script", href }));
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  await loadScript(href);
}

// CPython's start cannot be interrupted, so let the bar and any typing catch up first.
function pauseAfterLinking() {
  showProgress(0.8);
  return new Promise((resume) => setTimeout(resume));
}

async function startInterpreter() {
  const isCached = Boolean(navigator.serviceWorker?.controller);
  const glue = (isCached ? loadScript : loadScriptOnceLoaded)(`${build.pyodide}pyodide.asm.js`);
  const located = locateWasm(build, base, onBytes);
  const ready = Promise.all([located, glue]);
  ready.catch(fail);
  // A snapshot is made only once the site is cached, so a first visit need not wait to look.
  const snapshot = isCached ? await snapshots.open() : undefined;
  useSnapshot(Boolean(snapshot));
  STARTUP_PACKS.forEach(fetchCounted);
  fetchChosen();
  addEventListener("hashchange", fetchChosen);
  const [wasm] = await ready;
  const plain = { build, base, packs, wasm, onLinked: pauseAfterLinking };
  const shortCut = snapshot && { options: { _loadSnapshot: snapshot.memory }, onLinked: () => snapshot.filled };
  const pyodide = await startPyodide({ ...plain, ...shortCut }).catch((error) => {
    if (!(error instanceof DamagedSnapshot)) throw error;
    useSnapshot(false);
    return startPyodide(plain);
  });
  showProgress(0.9);
  URL.revokeObjectURL(wasm);
  // Pyodide has copied it, but would keep hold of it. Handing it over leaves nothing to hold.
  if (fromSnapshot) structuredClone(null, { transfer: [snapshot.memory.buffer] });
  if (fromSnapshot) {
    // Otherwise every start would draw the same numbers, and trust old listings of folders.
    pyodide.pyimport("random").seed();
    pyodide.pyimport("sys").path_importer_cache.clear();
  }
  return pyodide;
}

function preloadModules() {
  const rel = "modulepreload";
  for (const href of build.preload) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

// The page came with only the drawings that the home screen needs.
async function completeSprite() {
  const symbols = await (await download(build.symbols)).text();
  document.querySelector("svg.sprite").insertAdjacentHTML("beforeend", symbols);
}

async function startPyScript() {
  await new Promise(shell.whenParsed);
  await completeSprite();
  const { hooks } = await import(new URL(build.pyscript, base));
  // With any worker hook, PyScript calls Function(), which the Content-Security-Policy forbids.
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => (root.hasAttribute("data-ready") ? console.error(error) : fail(error));
  });
}

async function makeSnapshot() {
  if (fromSnapshot || (await snapshots.isSettled())) return;
  const worker = new Worker(new URL(build.snapshotWorker, base));
  const { userAgent, platform, maxTouchPoints } = navigator;
  worker.postMessage({ build, base, browser: { userAgent, platform, maxTouchPoints } });
}

function onReady() {
  clearTimeout(stallTimer);
  root.dataset.start = fromSnapshot ? "snapshot" : "plain";
  root.removeAttribute("data-boot");
  document.getElementById("boot").remove();
  offline.start();
}

function start() {
  showProgress(0);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    onReady();
  }).observe(root, { attributeFilter: ["data-ready"] });
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  addEventListener("error", ({ error }) => error?.name === "PythonError" && fail(error));
  shell.interpreter = startInterpreter();
  shell.interpreter.catch(fail);
  preloadModules();
  startPyScript().catch(fail);
}

Object.assign(shell, { morph, packs, offline, loadRooms, loadBundle, chosenBundle, showProgress });
shell.version = build.version;
start();
