// The sheet in which a guest sends words, and takes their own back.

import { limits } from "../../controls/limits.js";
import { act } from "../../shared/moves.js";
import { request } from "../../shared/net/link.js";
import { keepForReload } from "../../shared/storage.js";
import { player, table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { field, form } from "../../shared/ui/forms.js";
import { nameTag } from "../../shared/ui/names.js";
import { sheet, toast } from "../../shared/ui/overlays.js";
import { askWhoHolds } from "../moves/holder.js";
import { offerRow, offersFor, seatsThatCan, titleOf } from "./offers.js";

/** @import {Failure, Markup} from "../../shared/types.js" */
/** @import {ShownOffer, View} from "../../shared/wire.js" */
/** @typedef {{seat: string, draft: string, list: ReturnType<typeof offersFor>, refusal?: string, isSending?: boolean}} Form */

// More than a word may have, so that a long one is refused with a reason and not cut short.
const MOST_TYPED = 200;

/** @type {Record<string, string[]>} What is typed and not yet sent, by who typed it. */
const drafts = history.state?.offering ?? {};

/** @type {(draft: string, words: string[]) => void} */
function keep(draft, words) {
  drafts[draft] = words;
  keepForReload({ offering: drafts });
}

/** @param {View} view */
export async function openTheForm(view) {
  const seats = seatsThatCan(view, "offer_words");
  const seat = seats.length > 1 ? await askWhoHolds(seats) : seats[0];
  if (!seat) return;
  const draft = `${view.table} ${seat.id}`;
  /** @type {Form} */
  const state = { seat: seat.id, draft, list: offersFor("own_words", seat.id) };
  const isOpen = () =>
    !!table.view && seatsThatCan(table.view, "offer_words").some(({ id }) => id === seat.id);
  await sheet(
    () => titleOf(table.view),
    () => isOpen() && table.view && content(table.view, state),
  );
  if (table.view?.awaits !== "deal" && drafts[draft]?.some(Boolean))
    toast(t("collection.interrupted"));
  // The next to hold a shared phone could pick this name.
  else if (isOpen() && seats.length > 1) keep(draft, []);
}

/** @type {(view: View, state: Form) => Markup} */
function content(view, state) {
  const isImposter = view.next_deal?.imposter;
  const labels = [t("collection.first"), ...(isImposter ? [] : [t("collection.second")])];
  const typed = () => labels.map((_, place) => drafts[state.draft]?.[place] ?? "");
  /** @type {(label: string, place: number) => Markup} */
  const box = (label, place) =>
    field(label, {
      value: typed()[place],
      required: true,
      maxlength: MOST_TYPED,
      autofocus: !place,
      autocorrect: "on",
      dir: "auto",
      oninput: ({ target }) => keep(state.draft, Object.assign(typed(), { [place]: target.value })),
    });
  const name = view.collection?.reader;
  const isTheReader = view.you.seats.some(({ can }) => can?.includes("read_words"));
  return [
    view.you.seats.length > 1 && h("p.tag", null, nameTag(player(state.seat))),
    h("p", null, t(isImposter ? "collection.word_hint" : "collection.pair_hint")),
    form(
      () => send(state, typed),
      labels.map(box),
      state.refusal && h("p.banner", { role: "alert" }, state.refusal),
      h("button.primary", { type: "submit" }, t("collection.send")),
    ),
    name && !isTheReader && h("p.hint", null, t("collection.read_by", { name })),
    ownOffers(state.list.latest(view) ?? [], state),
  ];
}

/** @type {(state: Form, typed: () => string[]) => Promise<void>} */
async function send(state, typed) {
  if (state.isSending) return;
  const words = typed();
  state.isSending = true;
  const reply = await request({ type: "offer_words", seat: state.seat, words });
  state.isSending = false;
  state.refusal = reply.type === "error" ? whyRefused(reply) : undefined;
  const isSent = reply.type === "ok" && typed().every((word, place) => word === words[place]);
  if (isSent) keep(state.draft, []);
  redraw();
  if (!isSent) return;
  const sent = document.querySelector("dialog form");
  if (sent instanceof HTMLFormElement) sent.reset();
  sent?.querySelector("input")?.focus();
  state.list.refresh();
}

/** @param {Failure} failure */
const whyRefused = ({ code, reason }) =>
  code === "bad_words" ? t(`collection.refused.${reason}`) : t(`error.${code}`, {}, "");

/** @type {(offers: ShownOffer[], state: Form) => Markup} The latest comes first. */
function ownOffers(offers, { seat, list }) {
  if (!offers.length) return null;
  /** @type {(offer: ShownOffer, place: number) => Markup} */
  function row(offer, place) {
    const run = () => act({ type: "take_back_words", seat, offer: offer.id }).then(list.refresh);
    const end =
      offer.state === "fresh"
        ? button({ label: t("collection.take_back"), run }, ".link")
        : h("small", null, t(`collection.state.${offer.state}`));
    return offerRow(offer, offer.words ?? [t("collection.hidden", { n: place + 1 })], end);
  }
  const n = offers.filter(({ state }) => state !== "struck").length;
  return [
    h("h3", { "aria-live": "polite" }, t("collection.yours", { n, most: limits.max_offers })),
    offers.some(({ words }) => !words) && h("p.hint", null, t("collection.hidden_hint")),
    h("ul.offers", null, offers.map(row).reverse()),
  ];
}
