// What a phone shows until it has a seat: the code and the name.

import { badge } from "../../shared/art/characters.js";
import { isWaitingForTheMemory } from "../../shared/net/restoring.js";
import { recall } from "../../shared/storage.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { field, form, submitTheForm } from "../../shared/ui/forms.js";
import { connecting, link } from "../blocks.js";
import { pupil } from "../classroom/load-pupil.js";
import { regulars } from "../club/load-regulars.js";
import { phoneLanguageSwitch } from "../language.js";
import { comingBack } from "./load-coming-back.js";
import {
  aboutTheTable,
  askForSeat,
  currentArrival,
  forgetRefusal,
  giveName,
  joinAfresh,
  peekAgain,
  tryCode,
  watch,
} from "./seat.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Screen} from "../types.js" */
/** @import {AskingName} from "./arrival.js" */

/** @returns {Screen} */
export function entrance() {
  if (isWaitingForTheMemory()) return comingBack()?.waitingForTheMemory(joinAfresh) ?? connecting();
  const arrival = currentArrival();
  if (arrival.name === "asking_code") return withTitle(arrival.notice, codeForm(), "continue");
  if (arrival.name !== "asking_name") return connecting();
  const label = arrival.refused?.code === "name_in_use" ? "join_as_new" : "join";
  const { regular, classroom } = aboutTheTable();
  if (classroom)
    return pupil()?.entrance(arrival, classroom, askForSeat, peekAgain) ?? connecting();
  const greeting = regular && regulars()?.greeting(arrival, regular, giveName, watch);
  return greeting ?? withTitle(arrival.notice, nameForm(arrival), label);
}

/** @type {(notice: string|undefined, question: Markup, label: string) => Screen} */
const withTitle = (notice, question, label) => ({
  body: [
    h("div.hero.door", null, badge({ badge: 1 }), h("h1.title", null, t("title"))),
    notice && h("p.banner.say", { key: notice }, t(notice)),
    question,
    phoneLanguageSwitch(),
  ],
  action: { label: t(label), run: submitTheForm },
});

function codeForm() {
  const input = { name: "code", required: true, maxlength: 12, autocapitalize: "characters" };
  const submit = form((valueOf) => tryCode(valueOf("code")), field(t("your_code"), input));
  return h("div.paper.pad", null, submit);
}

/** @param {AskingName} state */
function nameForm(state) {
  const { code, onePhone } = state;
  const question = form(
    (valueOf) => giveName(state, valueOf("name")),
    h("p.label", null, t("table", { code })),
    onePhone && h("p", null, t("one_phone_for", { n: onePhone.players })),
    field(t("your_name"), {
      name: "name",
      value: onePhone?.name ?? recall("name"),
      required: true,
      maxlength: 40, // counts half of an emoji as one
      enterkeyhint: "go",
      oninput: forgetRefusal,
    }),
  );
  return [
    button(offerAfterRefusal(state), ".primary"),
    h("div.paper.pad", { key: code }, question),
    link("just_watch", () => watch(code)),
  ];
}

/** @param {AskingName} state */
function offerAfterRefusal({ code, refused }) {
  if (!refused) return null;
  const { asked, other } = refused;
  if (refused.code === "name_taken" || refused.code === "name_in_use") {
    return { label: t("ask_for_seat"), run: () => askForSeat("claim", code, asked) };
  }
  if (!other) return null;
  return { label: t("join_other", { code: other }), run: () => askForSeat("join", other, asked) };
}
