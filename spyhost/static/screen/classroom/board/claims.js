// Pupils who ask for their seat on a new phone. However many there are, they take one line.

import { answers, prompt } from "../../../controls/dialogs.js";
import { act } from "../../../shared/moves.js";
import { request } from "../../../shared/net/link.js";
import { shortened } from "../../../shared/text/shorten.js";
import { t } from "../../../shared/text/text.js";
import { button } from "../../../shared/ui/buttons.js";
import { h } from "../../../shared/ui/dom.js";
import { sheet } from "../../../shared/ui/overlays.js";
import { party } from "../../connection.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {SeatClaim} from "../../../shared/wire.js" */

const NAME_EMS = 13;

/** @type {string[]} In the order of arrival, so that a new claim never displaces the one on show. */
let arrivals = [];

/** @param {SeatClaim} claim */
const keyOf = ({ table, number, name }) => `${table} ${number} ${name}`;

/** Those for a seat whose own phone is connected are seldom honest, and come last. */
function waitingClaims() {
  const byKey = new Map(party.classroom?.claims?.map((claim) => [keyOf(claim), claim]));
  arrivals = [...new Set([...arrivals.filter((key) => byKey.has(key)), ...byKey.keys()])];
  const claims = arrivals.flatMap((key) => byKey.get(key) ?? []);
  return claims.sort((a, b) => Number(!!a.online) - Number(!!b.online));
}

/** @type {(claim: SeatClaim) => Markup} */
const question = ({ name, number, online }) => [
  t("claim_question", { name: shortened(name, NAME_EMS), number }),
  online && ` ${t("claim_online")}`,
];

/** @param {SeatClaim} claim */
function choices(claim) {
  const { table, number, online } = claim;
  /** @type {(label: string, approve: boolean) => Markup} */
  function answer(label, approve) {
    const run = () => act({ type: "answer_claim", table, number, approve });
    return button({ label, run }, approve === !online ? ".primary" : "", keyOf(claim));
  }
  return [answer(t("refuse"), false), answer(t("allow"), true)];
}

/** @param {SeatClaim[]} claims */
const othersButton = ({ length }) =>
  length > 1 && button({ label: t("teacher.all_claims", { n: length }), run: openClaims });

/** @returns {Markup} For the top line of the class's board. */
export function claimLine() {
  const claims = waitingClaims();
  if (!claims.length) return null;
  const asked = h("p", { role: "status" }, question(claims[0]));
  return h("div.paper.claim-line", null, asked, othersButton(claims), choices(claims[0]));
}

/** @returns {Markup} While one table or the podium is on show. */
export function classClaimPrompt() {
  const [first] = waitingClaims();
  return first && prompt(question(first), answers(choices(first)));
}

async function refuseAll() {
  for (const { table, number } of waitingClaims())
    await request({ type: "answer_claim", table, number, approve: false });
}

function openClaims() {
  const allowAll = {
    label: t("restart.allow_all"),
    run: () => act({ type: "approve_all_claims" }),
  };
  /** @param {SeatClaim} claim */
  const row = (claim) =>
    h("div.claim-line", { key: keyOf(claim) }, h("p", null, question(claim)), choices(claim));
  const forAll = () =>
    answers(
      button({ label: t("teacher.refuse_all"), run: refuseAll }),
      waitingClaims().some(({ online }) => !online) && button(allowAll),
    );
  const title = () => t("teacher.all_claims", { n: waitingClaims().length });
  sheet(title, () => waitingClaims().length > 0 && waitingClaims().map(row), forAll);
}
