// Runs before the first paint, so it is small. The build makes it readable by old browsers, since
// it is also what tells one, or one that could not fetch the rest, that play is off.
import { Early, isAtHome, stored } from "./early.js";

const root = document.documentElement;
const bootScript = document.currentScript.getAttribute("data-then");
const early = new Early();
const unreachable = "Part of Guilty Party could not be downloaded. Check the connection and retry.";
const tooOld =
  "This browser is too old for Guilty Party, or has WebAssembly turned off. " +
  "It needs Safari 16.4, Chrome 112 or Firefox 126, or anything newer.";

function whenParsed(callback) {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", callback);
  else callback();
}

function isStarting() {
  return !root.hasAttribute("data-ready") && root.getAttribute("data-boot") !== "failed";
}

function cover(isCovered) {
  if (isStarting()) root.setAttribute("data-boot", isCovered ? "covered" : "early");
}

function whileStarting(type, listener) {
  addEventListener(type, (event) => root.hasAttribute("data-ready") || listener(event), true);
}

function fail(message) {
  if (!isStarting()) return;
  root.setAttribute("data-boot", "failed");
  whenParsed(() => {
    const problem = document.querySelector(".boot-problem");
    const retry = document.querySelector(".boot-retry");
    document.querySelector(".boot-title").textContent = "The games could not start";
    problem.setAttribute("role", "alert");
    problem.textContent = message;
    retry.onclick = () => location.reload();
    retry.focus();
  });
}

function boot() {
  document.head.append(Object.assign(document.createElement("script"), { src: bootScript }));
}

// A frame is not on the screen until well after its callbacks, so ask when the paint landed.
function afterFirstPaint(callback) {
  const observer = new PerformanceObserver(go);
  const timer = setTimeout(go, 500);
  function go() {
    observer.disconnect();
    clearTimeout(timer);
    callback();
  }
  observer.observe({ type: "paint", buffered: true });
}

function start() {
  if (stored("settings")?.family === true) root.setAttribute("data-family", "");
  // The home screen is in the page as it comes.
  cover(!isAtHome());
  // The first frame can come between the end of the page and the event that tells of it.
  let isShown = false;
  function showOnce() {
    if (isShown || !document.getElementById("python")) return;
    isShown = true;
    cover(!early.show());
  }
  requestAnimationFrame(showOnce);
  whenParsed(showOnce);
  whileStarting("hashchange", () => {
    cover(!early.show());
    scrollTo(0, 0);
  });
  whileStarting("click", (event) => {
    early.click(event);
    if (early.isWaiting) cover(true);
  });
  whileStarting("focusin", ({ target }) => target.hasAttribute?.("data-select") && target.select());
  whileStarting("error", ({ target }) => target.tagName === "SCRIPT" && fail(unreachable));
  // Let the screen be drawn before Python takes the processor, unless Python is as good as here.
  if (document.hidden || (navigator.serviceWorker?.controller && !isAtHome())) boot();
  else afterFirstPaint(boot);
}

window.guiltyParty = { early, fail, unreachable, whenParsed };
const canStyle = window.CSS && CSS.supports("selector(:has(a))");
if (canStyle && window.WebAssembly && window.DecompressionStream && window.structuredClone) start();
else fail(tooOld);
