// Types only: no page loads this file. docs/interface.md says what each field means.

/**
 * @typedef {{id: string, name: string, badge: number, status: "waiting"|"in"|"out",
 *   online: boolean, voted?: boolean, ready?: boolean, role?: "civilian"|"spy"|"white",
 *   word?: string|null, score?: number, removed?: boolean}} Player
 * @typedef {{id: string, word: string|null, vote: string|null}} Seat
 * @typedef {{votes: Record<string, number>, out: string|null, tied: string[], round?: number,
 *   second_tie?: boolean, removed?: boolean, guess?: string}} Result
 * @typedef {{table: string, version: number, step: number, game: number, round: number,
 *   phase: "lobby"|"words"|"clues"|"vote"|"reveal"|"guess"|"over",
 *   setup: {spies: number, white: boolean}, voting: "secret"|"hands", players: Player[],
 *   order: string[], speaker: string|null, candidates: string[], result: Result|null,
 *   winner: "civilians"|"spies"|"white"|null,
 *   you: {host: boolean, seats: Seat[], claim?: any, controls?: any}} & Record<string, any>} View
 * @typedef {{type: "ok"|"error", code?: string} & Record<string, any>} Answer
 * @typedef {{tag: string, props: Record<string, any>, children: Markup[]}} Node
 * @typedef {Node|string|number|false|null|undefined|Markup[]} Markup
 * @typedef {{label: string, run?: () => unknown}} Action  Without `run` it is shown disabled.
 */

export {};
