// The server's limits, from the page's shell, and the choices that follow from them.

/**
 * @typedef {"min_players"|"usual_seats"|"max_players"|"max_clue"|"practice_stand_ins"
 *   |"max_envelopes"|"max_list_megabytes"|"max_memory_megabytes"|"code_length"
 *   |"max_remark"|"max_offers"|"max_title"|"max_pupils"|"max_full_name"
 *   |"max_message_bytes"|"max_tables"|"max_filter_word"} Limit
 */
/** @type {Record<Limit, number> & {code_letters: string}} */
export const limits = JSON.parse(document.body.dataset.limits ?? "{}");

/** @type {(from: number, to: number) => [number, string][]} Options for `select`. */
export const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => [from + index, `${from + index}`]);

export const SPY_COUNTS = numbers(0, Math.floor((limits.max_players - 1) / 2));
