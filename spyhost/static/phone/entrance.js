// Getting a seat and keeping it: the code, the name, and what to say when a seat is gone.

import { h, redraw } from "../shared/dom.js";
import { connect, reconnect, reintroduce, request } from "../shared/link.js";
import { recall, remember } from "../shared/memory.js";
import { confirm, toast } from "../shared/overlays.js";
import { button, field, form, languageSwitch } from "../shared/parts.js";
import { accept, act, player, report, table } from "../shared/table.js";
import { loadText, t } from "../shared/text.js";

/** @import {Action, Markup} from "../shared/types.js" */
/** @typedef {{body: Markup, action?: Action|false, other?: Action|false}} Screen */

const RETRY_MS = 3000;
const WIDE = 900; // a window this wide is a second display, not a phone

let code = /\/([^aeiouy/]{4})$/i.exec(location.pathname)?.[1].toUpperCase();
let watching = location.search === "?watch";
let token; // the one that this tab's connection uses
let notice; // the key of what went wrong last
let refusal = {};
let onePhone;
let retry;
let missingCode = false; // a script that could not be fetched stays missing until a reload

export function enter() {
  // Another tab took a seat. Of a seat that ends, the server tells every tab.
  addEventListener("storage", () => recall("token") && recall("token") !== token && startOver());
  connect({
    greet,
    receive,
    report(connected) {
      if (connected && missingCode) setTimeout(() => location.reload(), RETRY_MS);
      report(connected);
    },
  });
  redraw();
}

/**
 * Fetch a part of the page that most phones never need, with its text.
 * @template T
 * @param {() => Promise<T>} fetchModule
 * @param {string|null} bundle
 * @param {string} [language]
 * @returns {Promise<T|undefined>}
 */
export async function load(fetchModule, bundle, language) {
  try {
    return (await Promise.all([fetchModule(), loadText(bundle, language)]))[0];
  } catch {
    missingCode = true;
    toast(t("error.offline"));
    reconnect();
  }
}

export const phoneLanguageSwitch = () =>
  languageSwitch((language) => load(async () => remember("language", language), null, language));

/** @param {boolean} wanted */
export function watch(wanted) {
  if (wanted && innerWidth >= WIDE) return location.assign(`display?table=${code}`);
  watching = wanted;
  goTo(code);
  startOver();
}

function goTo(newCode) {
  code = newCode;
  history.replaceState(history.state, "", code ? code + (watching ? "?watch" : "") : "./");
}

function startOver() {
  table.view = null;
  reintroduce();
  redraw();
}

async function greet(ask) {
  table.live = false;
  token = recall("token") ?? token;
  if (token && !watching) {
    const answer = await ask({ type: "resume", token });
    if (answer.type === "ok") return;
    const sameTable = !code || code === recall("table");
    forget(sameTable && (answer.reason ?? "restarted"));
  }
  peeked(await ask(code ? { type: watching ? "watch" : "peek", table: code } : { type: "ping" }));
}

function peeked(answer) {
  onePhone = answer.one_phone;
  if (!answer.code) return;
  notice = `error.${answer.code}`;
  table.view = null;
  if (answer.code === "no_table") goTo(null);
}

function forget(reason) {
  if (!watching && recall("token") === token) remember("token", null);
  token = table.view = null;
  notice = reason && `bye.${reason}`;
  if (reason === "restarted" || reason === "closed") goTo(null);
}

function receive(message) {
  if (message.type === "welcome") {
    remember("token", (token = message.token));
    remember("table", code);
  } else if (message.type === "view") {
    arrive(message);
  } else if (message.reason === "stopped") {
    table.stopped = true;
  } else if (message.type === "bye") {
    const withdrewClaim = message.reason === "left" && !table.view?.you.seats.length;
    forget(!withdrewClaim && message.reason);
    reintroduce();
  }
  redraw();
}

function arrive(view) {
  const [scanned, last] = [code, table.view];
  const scannedAnother = !last && scanned && ![view.table, recall("table")].includes(scanned);
  notice = null;
  refusal = {};
  accept(view);
  if (!watching) remember("table", view.table);
  if (view.table !== code) goTo(view.table);
  if (scannedAnother) offerSwitch(scanned);
  else if (last && last.table !== view.table) toast(t("moved", { code }));
}

async function offerSwitch(scanned) {
  // Leaving a game would reveal a role, which a stray scan must never lead to.
  const isFree = () => table.view?.you.seats.every(({ id }) => player(id).status !== "in");
  if (!isFree()) return;
  if ((await request({ type: "peek", table: scanned })).code) return;
  if (!(await confirm(t("switch_table", { code, other: scanned }), t("leave"), isFree))) return;
  const { seats } = table.view.you;
  for (const seat of seats.slice(1)) if (!(await act("leave", { seat: seat.id }))) return;
  await act("leave");
  if (!table.view) location.replace(scanned);
}

async function sitDown(type, name) {
  clearTimeout(retry);
  remember("name", name);
  // The nonce makes a repeated tap, or a second tab, the same seat.
  if (!recall("nonce"))
    remember("nonce", crypto.getRandomValues(new Uint32Array(6)).join("").slice(-64));
  const answer = await request({ type, table: code, name, nonce: recall("nonce") });
  if (table.view || !answer.code) return;
  refusal = { ...answer, name };
  peeked(answer.code === "bad_target" ? { code: "seat_gone" } : answer);
  // The host may open another table, or make room at this one.
  const again = () => table.view || refusal.name !== name || sitDown(type, name);
  if (answer.code === "table_full") retry = setTimeout(again, RETRY_MS);
  redraw();
}

async function tryCode(values) {
  const typed = values.code.trim().toUpperCase();
  const answer = await request({ type: "peek", table: typed });
  notice = null;
  peeked(answer);
  if (answer.type === "ok") goTo(typed);
  if (code && watching) startOver();
  redraw();
}

/** @returns {Screen} What a phone shows until it has a view. */
export function entrance() {
  if (table.view) return waitingForTheHost(table.view.you.claim);
  if (watching ? code : recall("token")) return { body: h("h1.say", null, t("connecting")) };
  const submit = () => document.forms[0].requestSubmit();
  const body = [
    h("h1.title", null, t("title")),
    notice && h("p.banner.say", null, t(notice)),
    h("div.paper.pad", { key: code }, code ? nameForm() : codeForm()),
    code && button({ label: t("just_watch"), run: () => watch(true) }, ".link"),
    phoneLanguageSwitch(),
  ];
  const join = { label: t(code ? "join" : "continue"), run: submit };
  const offer = code && offerAfterRefusal(refusal);
  return offer ? { body, action: offer, other: join } : { body, action: join };
}

const codeForm = () =>
  form(
    tryCode,
    field(t("your_code"), {
      name: "code",
      required: true,
      maxlength: 4,
      autocapitalize: "characters",
    }),
  );

const nameForm = () =>
  form(
    ({ name }) => sitDown("join", name),
    h("p.label", null, t("table", { code })),
    onePhone && h("p", null, t("one_phone_for", { n: onePhone.players })),
    field(t("your_name"), {
      name: "name",
      value: onePhone?.name ?? recall("name"),
      required: true,
      maxlength: 40, // counts half of an emoji as one
      enterkeyhint: "go",
      oninput: () => ((refusal = {}), redraw()),
    }),
  );

function offerAfterRefusal({ code: why, name, other }) {
  if (why === "name_taken") return { label: t("ask_for_seat"), run: () => sitDown("claim", name) };
  return (
    other && {
      label: t("join_other", { code: other }),
      run: () => (goTo(other), sitDown("join", name)),
    }
  );
}

const waitingForTheHost = (claim) => ({
  body: [
    h("h1.say", null, t("claim_sent", player(claim.player))),
    h("p.say", null, t("claim_number")),
    h("p.paper.pad.title.say", null, claim.number),
  ],
  other: { label: t("cancel"), run: () => act("leave") },
});
