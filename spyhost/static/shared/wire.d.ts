// Generated from spyhost/wire by `python -m tests.wire.typescript`. Do not edit.

export type ErrorCode = "bad_key" | "bad_list" | "bad_message" | "bad_name" | "bad_setup" | "bad_target" | "bad_token" | "bad_words" | "club_full" | "filter_full" | "kept_out" | "name_taken" | "no_pairs" | "no_table" | "not_allowed" | "not_now" | "own_word" | "repeated_clue" | "rude" | "server_error" | "slow_down" | "stale" | "table_full" | "table_locked" | "too_fast" | "too_many_connections" | "too_many_lists" | "too_many_tables" | "would_drop";

export type Preset = "classic" | "imposter" | "undercover";

export type Voting = "hands" | "secret";

export type ClueStyle = "spoken" | "together" | "typed";

export type Level = "any" | "auto" | "easy" | "tight";

export type BotLevel = "easy" | "normal" | "sharp";

export type Twist = "avenger" | "ghosts" | "judge" | "last_word" | "lovers" | "mime";

export type Wish = "avenger" | "ghosts" | "judge" | "last_word" | "lovers" | "mime" | "surprise";

export type Role = "civilian" | "spy" | "white";

export type Side = "civilians" | "spies" | "white";

export type Problem = "no_impostor" | "too_few" | "too_many" | "too_many_spies" | "white_needs_four";

export type Phase = "choice" | "clues" | "guess" | "lobby" | "over" | "reveal" | "vote" | "words";

export type Awaits = "ballots" | "choice" | "clue" | "clues" | "deal" | "discussion" | "guess" | "hands" | "ready" | "reveal";

export type NextStep = "close_vote" | "continue" | "next_speaker" | "open_vote" | "show_clues" | "skip_choice" | "skip_guess" | "start_clues" | "to_lobby";

export type MoveName = "choose" | "clue" | "guess" | "hunch" | "next" | "ready" | "vote";

export type HostMoveName = "accept_guess" | "hands" | "more_clues";

export type Chooser = "avenger" | "judge";

export type TalkName = "call_vote" | "move_on" | "point" | "react" | "say";

export type Line = "agree" | "copied" | "explain" | "not_me" | "too_vague" | "trust";

export type QuotingLine = "defend" | "good_clue" | "no_sense" | "odd_clue" | "persuaded" | "same_doubt" | "unconvinced" | "vague_clue";

export type Wording = "bold_1" | "bold_2" | "bold_3" | "careful_1" | "careful_2" | "careful_3" | "playful_1" | "playful_2" | "playful_3";

export type Reaction = "clap" | "laugh" | "shock" | "think";

export type WatchesAs = "author" | "reader";

export type AwardKind = "scapegoat" | "sharpest" | "survivor";

export type Status = "in" | "out" | "waiting";

export type SeatCan = "call_vote" | "choose" | "clue" | "deal" | "guess" | "hunch" | "look" | "move_on" | "next" | "offer_words" | "point" | "react" | "read_words" | "ready" | "rename" | "say" | "vote";

export type HostCan = "abandon" | "accept_guess" | "add_stand_in" | "deal" | "deal_again" | "end_match" | "hand_over" | "hands" | "more_clues" | "one_phone" | "strike_remark";

export type WordProblem = "no_themes" | "single_words" | "unknown_words";

export type MeaningLength = "long" | "short";

export type Temper = "bold" | "careful" | "playful";

export type RemarkKind = "best_streak" | "catches" | "civilian_wins" | "close" | "every_evening" | "games" | "leads" | "level" | "matches_won" | "spy_wins" | "streak" | "uncaught" | "white_wins";

export type NoticeKind = "changed_clue" | "changed_vote" | "dealt_without" | "handed_over" | "look" | "reclaimed";

export type MomentKind = "clear_catch" | "clear_mistake" | "close_vote" | "got_away" | "long_game" | "quick_catch" | "right_guess" | "unsuspected" | "winning_run";

export type Hindrance = "bad_setup" | "held" | "no_words" | "not_started" | "too_few";

export type Farewell = "closed" | "denied" | "handed_over" | "left" | "pick_again" | "removed" | "replaced";

export type System = "linux" | "macos" | "windows";

export type MemoryPart = "evening" | "rest";

export type ListKind = "hints" | "meanings" | "similar" | "singles";

export type Reading = "groups" | "header" | "hints" | "meanings" | "no_header" | "pairs" | "singles" | "themes";

export type Request =
  | PingRequest
  | PeekRequest
  | JoinRequest
  | ClaimRequest
  | ResumeRequest
  | WatchRequest
  | HostRequest
  | FollowRequest
  | ReadyRequest
  | AskForNewWordsRequest
  | ClueRequest
  | DraftRequest
  | VoteRequest
  | HunchRequest
  | ChooseRequest
  | GuessRequest
  | PointRequest
  | SayRequest
  | CallVoteRequest
  | MoveOnRequest
  | ReactRequest
  | TurnCardRequest
  | NextRequest
  | AddSeatRequest
  | ClaimSeatRequest
  | RenameRequest
  | ChooseBadgeRequest
  | LeaveRequest
  | SitOutRequest
  | LookRequest
  | SwitchTableRequest
  | ChangeSettingsRequest
  | ToggleRequest
  | DealRequest
  | DealAgainRequest
  | KeepWordsRequest
  | AbandonRequest
  | HandsRequest
  | AcceptGuessRequest
  | MoreCluesRequest
  | StrikeClueRequest
  | StrikeRemarkRequest
  | AddStandInRequest
  | HandOverRequest
  | RemoveRequest
  | LetBackInRequest
  | LockRequest
  | PauseRequest
  | AnswerClaimRequest
  | OnePhoneRequest
  | ResetScoresRequest
  | EndMatchRequest
  | ShowPodiumRequest
  | OfferWordsRequest
  | OwnWordsRequest
  | TakeBackWordsRequest
  | ReadWordsRequest
  | StrikeWordsRequest
  | PromoteRequest
  | ShowTableRequest
  | AddTableRequest
  | SplitTableRequest
  | CloseTableRequest
  | MovePlayerRequest
  | GroupTablesRequest
  | ShareSettingsRequest
  | DealAllRequest
  | UseListRequest
  | DeleteListRequest
  | ForgetRequest
  | ShowRecapRequest
  | NewEveningRequest
  | ApproveAllClaimsRequest
  | UseAddressRequest
  | WifiRequest
  | MergeMembersRequest
  | RenameMemberRequest
  | ForgetMemberRequest
  | ForgetMembersRequest
  | NewSeasonRequest
  | NameCollectionRequest
  | NameReaderRequest
  | KeepCollectionRequest
  | EmptyCollectionRequest
  | ClassroomRequest
  | EyesFrontRequest
  | EndLessonRequest
  | TypedTextsRequest
  | StrikeTextRequest
  | FilterRequest;

export type Push =
  | View
  | Change
  | Welcome
  | Bye
  | Network
  | Overview;

export type Answer =
  | Ok
  | Refusal;

export type Result =
  | VotedOut
  | Judged
  | Avenged
  | Tie
  | SecondTie
  | NoVotes
  | Removed
  | Guessed;

export interface PingRequest {
  type: "ping";
  version?: number | null;
  ref?: number | null;
}

export interface PeekRequest {
  type: "peek";
  table: string;
  name?: string | null;
  nonce?: string | null;
  ref?: number | null;
}

export interface JoinRequest {
  type: "join";
  table: string;
  name: string;
  nonce?: string | null;
  wait?: boolean;
  ref?: number | null;
  page?: string | null;
  language?: string | null;
  second_language?: string | null;
  changes?: boolean;
}

export interface ClaimRequest {
  type: "claim";
  table: string;
  name: string;
  nonce?: string | null;
  ref?: number | null;
  page?: string | null;
  language?: string | null;
  second_language?: string | null;
  changes?: boolean;
}

export interface ResumeRequest {
  type: "resume";
  token: string;
  ref?: number | null;
  page?: string | null;
  language?: string | null;
  second_language?: string | null;
  changes?: boolean;
}

export interface WatchRequest {
  type: "watch";
  table: string;
  tv?: boolean;
  ref?: number | null;
  page?: string | null;
  language?: string | null;
  second_language?: string | null;
  changes?: boolean;
}

export interface HostRequest {
  type: "host";
  key: string;
  table?: string | null;
  ref?: number | null;
  page?: string | null;
  language?: string | null;
  second_language?: string | null;
  changes?: boolean;
}

export interface FollowRequest {
  type: "follow";
  ref?: number | null;
}

export interface ReadyRequest {
  type: "ready";
  step: number;
  seat?: string | null;
  ref?: number | null;
}

export interface AskForNewWordsRequest {
  type: "ask_for_new_words";
  step: number;
  seat?: string | null;
  ref?: number | null;
}

export interface ClueRequest {
  type: "clue";
  step: number;
  seat?: string | null;
  ref?: number | null;
  text: string;
}

export interface DraftRequest {
  type: "draft";
  step: number;
  seat?: string | null;
  ref?: number | null;
  text?: string;
  target?: string | null;
}

export interface VoteRequest {
  type: "vote";
  step: number;
  seat?: string | null;
  ref?: number | null;
  target: string;
}

export interface HunchRequest {
  type: "hunch";
  step: number;
  seat?: string | null;
  ref?: number | null;
  target: string;
}

export interface ChooseRequest {
  type: "choose";
  step: number;
  seat?: string | null;
  ref?: number | null;
  target: string;
}

export interface GuessRequest {
  type: "guess";
  step: number;
  seat?: string | null;
  ref?: number | null;
  text: string;
}

export interface PointRequest {
  type: "point";
  step: number;
  seat?: string | null;
  ref?: number | null;
  target: string | null;
}

export interface SayRequest {
  type: "say";
  step: number;
  seat?: string | null;
  ref?: number | null;
  text?: string;
  line?: "agree" | "copied" | "defend" | "explain" | "good_clue" | "no_sense" | "not_me" | "odd_clue" | "persuaded" | "same_doubt" | "too_vague" | "trust" | "unconvinced" | "vague_clue" | null;
  target?: string | null;
  clue?: string | null;
  wording?: Wording | null;
}

export interface CallVoteRequest {
  type: "call_vote";
  step: number;
  seat?: string | null;
  ref?: number | null;
  on?: boolean;
}

export interface MoveOnRequest {
  type: "move_on";
  step: number;
  seat?: string | null;
  ref?: number | null;
  on?: boolean;
}

export interface ReactRequest {
  type: "react";
  step: number;
  seat?: string | null;
  ref?: number | null;
  reaction: Reaction;
}

export interface TurnCardRequest {
  type: "turn_card";
  game: number;
  seat?: string | null;
  ref?: number | null;
}

export interface NextRequest {
  type: "next";
  step: number;
  ref?: number | null;
}

export interface AddSeatRequest {
  type: "add_seat";
  name: string;
  wait?: boolean;
  ref?: number | null;
}

export interface ClaimSeatRequest {
  type: "claim_seat";
  name: string;
  ref?: number | null;
}

export interface RenameRequest {
  type: "rename";
  player: string;
  name: string;
  ref?: number | null;
  table?: string | null;
}

export interface ChooseBadgeRequest {
  type: "choose_badge";
  badge: number;
  seat?: string | null;
  ref?: number | null;
}

export interface LeaveRequest {
  type: "leave";
  seat?: string | null;
  name?: string | null;
  ref?: number | null;
}

export interface SitOutRequest {
  type: "sit_out";
  out: boolean;
  seat?: string | null;
  player?: string | null;
  ref?: number | null;
}

export interface LookRequest {
  type: "look";
  seat?: string | null;
  ref?: number | null;
}

export interface SwitchTableRequest {
  type: "switch_table";
  table: string;
  ref?: number | null;
}

export interface ChangeSettingsRequest {
  type: "settings";
  language?: string;
  themes?: Array<string> | null;
  guest_words?: boolean;
  own_first?: boolean;
  preset?: Preset;
  spies?: number | null;
  white?: boolean | null;
  voting?: Voting;
  level?: Level;
  clue_seconds?: number;
  talk_seconds?: number;
  vote_seconds?: number;
  plurals?: boolean;
  seats?: number;
  make_room?: boolean;
  clue_style?: ClueStyle;
  autoplay?: boolean;
  twists?: Array<Wish>;
  match?: number;
  large_text?: boolean;
  bot_level?: BotLevel;
  ref?: number | null;
}

export interface ToggleRequest {
  type: "toggle";
  setting: "themes" | "twists";
  value: string;
  on: boolean;
  ref?: number | null;
}

export interface DealRequest {
  type: "deal";
  step: number;
  ref?: number | null;
}

export interface DealAgainRequest {
  type: "deal_again";
  step: number;
  ref?: number | null;
}

export interface KeepWordsRequest {
  type: "keep_words";
  ref?: number | null;
}

export interface AbandonRequest {
  type: "abandon";
  step: number;
  ref?: number | null;
}

export interface HandsRequest {
  type: "hands";
  step: number;
  targets: Array<string>;
  ref?: number | null;
}

export interface AcceptGuessRequest {
  type: "accept_guess";
  step: number;
  ref?: number | null;
}

export interface MoreCluesRequest {
  type: "more_clues";
  step: number;
  ref?: number | null;
}

export interface StrikeClueRequest {
  type: "strike_clue";
  round: number;
  player: string;
  text: string;
  ref?: number | null;
}

export interface StrikeRemarkRequest {
  type: "strike_remark";
  player: string;
  text: string;
  ref?: number | null;
}

export interface AddStandInRequest {
  type: "add_stand_in";
  ref?: number | null;
}

export interface HandOverRequest {
  type: "hand_over";
  player: string;
  ref?: number | null;
}

export interface RemoveRequest {
  type: "remove";
  player: string;
  phone?: boolean;
  keep_out?: boolean;
  ref?: number | null;
  table?: string | null;
}

export interface LetBackInRequest {
  type: "let_back_in";
  ref?: number | null;
}

export interface LockRequest {
  type: "lock";
  locked: boolean;
  ref?: number | null;
}

export interface PauseRequest {
  type: "pause";
  paused: boolean;
  ref?: number | null;
}

export interface AnswerClaimRequest {
  type: "answer_claim";
  number: number;
  approve: boolean;
  phone?: boolean;
  ref?: number | null;
  table?: string | null;
}

export interface OnePhoneRequest {
  type: "one_phone";
  names: Array<string>;
  ask_first?: boolean;
  ref?: number | null;
}

export interface ResetScoresRequest {
  type: "reset_scores";
  ref?: number | null;
}

export interface EndMatchRequest {
  type: "end_match";
  step: number;
  ref?: number | null;
}

export interface ShowPodiumRequest {
  type: "show_podium";
  step: number;
  ref?: number | null;
}

export interface OfferWordsRequest {
  type: "offer_words";
  words: Array<string>;
  ref?: number | null;
  seat?: string | null;
}

export interface OwnWordsRequest {
  type: "own_words";
  ref?: number | null;
  seat?: string | null;
}

export interface TakeBackWordsRequest {
  type: "take_back_words";
  offer: string;
  ref?: number | null;
  seat?: string | null;
}

export interface ReadWordsRequest {
  type: "read_words";
  ref?: number | null;
  seat?: string | null;
}

export interface StrikeWordsRequest {
  type: "strike_words";
  offer: string;
  ref?: number | null;
  seat?: string | null;
}

export interface PromoteRequest {
  type: "promote";
  player: string | null;
  ref?: number | null;
}

export interface ShowTableRequest {
  type: "show_table";
  table: string;
  ref?: number | null;
}

export interface AddTableRequest {
  type: "add_table";
  ref?: number | null;
}

export interface SplitTableRequest {
  type: "split_table";
  table: string;
  ref?: number | null;
}

export interface CloseTableRequest {
  type: "close_table";
  table: string;
  ref?: number | null;
}

export interface MovePlayerRequest {
  type: "move_player";
  table: string;
  player: string;
  to: string;
  ref?: number | null;
}

export interface GroupTablesRequest {
  type: "group_tables";
  size: number;
  finished?: boolean;
  playing?: boolean;
  ref?: number | null;
}

export interface ShareSettingsRequest {
  type: "share_settings";
  ref?: number | null;
}

export interface DealAllRequest {
  type: "deal_all";
  ref?: number | null;
}

export interface UseListRequest {
  type: "use_list";
  name: string;
  ref?: number | null;
}

export interface DeleteListRequest {
  type: "delete_list";
  name: string;
  ref?: number | null;
}

export interface ForgetRequest {
  type: "forget";
  ref?: number | null;
}

export interface ShowRecapRequest {
  type: "show_recap";
  on: boolean;
  ref?: number | null;
}

export interface NewEveningRequest {
  type: "new_evening";
  ref?: number | null;
}

export interface ApproveAllClaimsRequest {
  type: "approve_all_claims";
  ref?: number | null;
}

export interface UseAddressRequest {
  type: "use_address";
  address: string;
  ref?: number | null;
}

export interface WifiRequest {
  type: "wifi";
  name: string;
  password?: string;
  keep_password?: boolean;
  wpa3_only?: boolean;
  ref?: number | null;
}

export interface MergeMembersRequest {
  type: "merge_members";
  member: string;
  into: string;
  ref?: number | null;
}

export interface RenameMemberRequest {
  type: "rename_member";
  member: string;
  name: string;
  ref?: number | null;
}

export interface ForgetMemberRequest {
  type: "forget_member";
  member: string;
  ref?: number | null;
}

export interface ForgetMembersRequest {
  type: "forget_members";
  ref?: number | null;
}

export interface NewSeasonRequest {
  type: "new_season";
  ref?: number | null;
}

export interface NameCollectionRequest {
  type: "name_collection";
  title: string;
  ref?: number | null;
}

export interface NameReaderRequest {
  type: "name_reader";
  player: string | null;
  ref?: number | null;
}

export interface KeepCollectionRequest {
  type: "keep_collection";
  untitled?: string;
  ref?: number | null;
}

export interface EmptyCollectionRequest {
  type: "empty_collection";
  ref?: number | null;
}

export interface ClassroomRequest {
  type: "classroom";
  on: boolean;
  names?: Array<string>;
  replace?: boolean;
  ref?: number | null;
}

export interface EyesFrontRequest {
  type: "eyes_front";
  on: boolean;
  ref?: number | null;
}

export interface EndLessonRequest {
  type: "end_lesson";
  ref?: number | null;
}

export interface TypedTextsRequest {
  type: "typed_texts";
  table?: string | null;
  ref?: number | null;
}

export interface StrikeTextRequest {
  type: "strike_text";
  table: string;
  kind: "clue" | "guess" | "remark";
  player: string;
  text: string;
  ref?: number | null;
}

export interface FilterRequest {
  type: "filter";
  add?: Array<string>;
  allow?: Array<string>;
  remove?: Array<string>;
  ref?: number | null;
}

export interface View {
  type: "view";
  table: string;
  version: number;
  step: number;
  game: number;
  phase: Phase;
  awaits: Awaits;
  setup: Setup;
  voting: Voting;
  players: Array<Player>;
  round: number;
  order: Array<string>;
  speaker: string | null;
  candidates: Array<string>;
  result: VotedOut | Judged | Avenged | Tie | SecondTie | NoVotes | Removed | Guessed | null;
  winner: Side | null;
  awaited?: Array<string>;
  actor?: string;
  guessers?: Array<string>;
  runoff?: boolean;
  timer?: Timer;
  paused?: boolean;
  intermission?: boolean;
  classroom?: boolean;
  eyes_front?: boolean;
  promoted?: string;
  locked?: boolean;
  notices?: Array<Notice>;
  seats: number;
  queue?: number;
  clue_style?: ClueStyle;
  autoplay?: boolean;
  imposter?: boolean;
  match?: Match;
  minutes?: number;
  pictures?: boolean;
  meanings?: MeaningLength;
  large_text?: boolean;
  joke?: number;
  offered?: number;
  collection?: CollectionSummary;
  theme?: string;
  twists?: Array<Twist>;
  judge?: string;
  mime?: string;
  choice?: Chooser;
  board?: Array<BoardClue>;
  timed_out?: Array<string>;
  still_in?: HeadCount;
  language?: string;
  shown_for?: number;
  pointing?: Record<string, string>;
  remarks?: Array<Remark>;
  reactions?: Record<string, Reaction>;
  needed?: number;
  next_deal?: HeadCount;
  problem?: Problem | WordProblem;
  next_twists?: Array<Wish>;
  missing?: number;
  left_out?: number;
  one_wrong_vote_loses?: boolean;
  evening?: Evening;
  recap?: Recap;
  recap_waits?: boolean;
  club_remark?: ClubRemark;
  interrupted?: boolean;
  before_first_deal?: boolean;
  words?: Words;
  clues?: Array<string>;
  history?: Array<VotedOut | Judged | Avenged | Tie | SecondTie | NoVotes | Removed | Guessed>;
  author?: string;
  authors?: Array<string>;
  lovers?: Array<string>;
  avenger?: string;
  polls?: Array<ShownBallots>;
  hunches?: Record<string, string>;
  guess_joke?: number;
  you: You;
}

export interface Change {
  type: "change";
  view: Record<string, unknown>;
}

export interface Welcome {
  type: "welcome";
  token: string;
}

export interface Bye {
  type: "bye";
  reason: Farewell | "stopped";
}

export interface Network {
  type: "network";
  base: string;
  name: string | null;
  reachable: boolean;
  ipv6_only?: boolean;
  choices?: Array<Address>;
  visited?: boolean;
  system?: System;
  wifi?: WifiCode | null;
}

export interface Overview {
  type: "overview";
  tables: Array<TableSummary>;
  brought_back?: BroughtBack;
  pairs_missing?: number;
  memory_revision?: number;
  evening_revision?: number;
  club_revision?: number;
  club_evenings?: number;
  can_recap?: boolean;
  recap_unseen?: boolean;
  can_report?: boolean;
  lang_flag?: boolean;
  classroom?: ClassroomSummary;
}

export interface Ok {
  type: "ok";
  ref?: number;
  table?: string;
  one_phone?: OnePhonePlan;
  name_in_use?: boolean;
  seat_waits?: boolean;
  regular?: Regular;
  classroom?: ClassList;
  texts?: Array<TypedText>;
  filter?: FilterWords;
  offers?: Array<ShownOffer>;
}

export interface Refusal {
  type: "error";
  code: ErrorCode;
  ref?: number;
  reason?: "bad_characters" | "closed" | "collection_full" | "damaged" | "denied" | "handed_over" | "later_version" | "left" | "no_word" | "not_a_memory" | "pick_again" | "removed" | "replaced" | "restoring" | "same_words" | "too_long" | "too_many";
  other?: string | null;
  problem?: Problem;
  players?: Array<string>;
  cause?: Note;
  notes?: Array<Note>;
  single_words?: number;
}

export interface VotedOut {
  kind: "voted_out";
  round: number;
  votes: Record<string, number>;
  outs: Array<string>;
  tied: Array<string>;
  heartbroken?: Array<string>;
}

export interface Judged {
  kind: "judged";
  round: number;
  votes: Record<string, number>;
  outs: Array<string>;
  tied: Array<string>;
  chooser: string;
  heartbroken?: Array<string>;
}

export interface Avenged {
  kind: "avenged";
  round: number;
  votes: Record<string, number>;
  outs: Array<string>;
  tied: Array<string>;
  chooser: string;
  heartbroken?: Array<string>;
}

export interface Tie {
  kind: "tie";
  round: number;
  votes: Record<string, number>;
  outs: Array<string>;
  tied: Array<string>;
}

export interface SecondTie {
  kind: "second_tie";
  round: number;
  votes: Record<string, number>;
  outs: Array<string>;
  tied: Array<string>;
}

export interface NoVotes {
  kind: "no_votes";
  round: number;
  votes: Record<string, number>;
  outs: Array<string>;
  tied: Array<string>;
  too_few?: boolean;
}

export interface Removed {
  kind: "removed";
  round: number;
  votes: Record<string, number>;
  outs: Array<string>;
  tied: Array<string>;
  ballots_void?: boolean;
}

export interface Guessed {
  kind: "guessed";
  round: number;
  votes: Record<string, number>;
  outs: Array<string>;
  tied: Array<string>;
  guesser: string;
  guess: string;
}

export interface PollRequest {
  connection?: string | null;
  messages?: Array<string>;
  number?: number | null;
}

export interface PollAnswer {
  messages: Array<Push | Answer>;
  connection?: string | null;
}

export interface ListQuery {
  table?: string;
  name?: string;
  mode?: "add" | "preview" | "replace";
  replaces?: string | null;
  reading?: Reading | null;
  skip?: string | null;
  ask?: "0" | "1";
}

export interface ListQuestion {
  choices: Array<Reading>;
  skippable: Array<SkippableLine>;
}

export interface ListReport {
  pairs: number;
  themes: Array<string>;
  notes: Array<Note>;
  name: string;
  readings: Array<Reading>;
  singles?: boolean;
  kind?: ListKind;
}

export interface ListWords {
  words: Array<Array<string>>;
}

export interface PairsQuery {
  table?: string;
}

export interface PairsReview {
  lists: Array<ListPairs>;
}

export interface NewPair {
  name: string;
  words: [string, string];
}

export interface SlipsAdvice {
  players: number;
  deals: Array<HeadCount>;
}

export interface SlipsOrder {
  table: string;
  players: number;
  spies: number;
  white: boolean;
  games: number;
}

export interface Slips {
  envelopes: Array<Envelope>;
}

export interface ClubQuery {
  season?: string | null;
}

export interface ClubReport {
  revision: number;
  members: Array<ListedMember>;
  seasons: Array<Season>;
  season: number;
  table: Array<SeasonRow>;
  catches: Array<Catch>;
}

export interface LessonReport {
  at: number | null;
  games: number;
  games_dropped: number;
  pupils: Array<ReportedPupil>;
  words: Array<ReportedWord>;
  unplayed: Array<ReportedWord> | null;
  more_unplayed: number;
}

export interface Memory {
  version: 2;
  settings: Record<string, unknown>;
  lists: Array<KeptList>;
  played: Array<Array<string>>;
  seasons_off?: Array<string>;
  club?: Record<string, unknown>;
  evening?: Record<string, unknown>;
  classroom?: Record<string, unknown>;
}

export interface MemoryQuery {
  part?: MemoryPart | null;
}

export interface Setup {
  spies: number;
  white: boolean;
}

export interface Timer {
  seconds: number;
  left: number;
  paused: boolean;
  held?: boolean;
}

export interface Match {
  games: number;
  played: number;
  podium?: Array<Place>;
  awards?: Array<Award>;
  podium_pending?: boolean;
}

export interface CollectionSummary {
  fresh: number;
  title?: string;
  reader?: string;
  waits?: "computer_players" | "too_few" | null;
}

export interface HeadCount {
  civilians: number;
  spies: number;
  white: boolean;
  imposter?: boolean;
}

export interface Evening {
  wins: Record<Side, number>;
  median_seconds: number;
}

export interface Recap {
  at: number;
  games: number;
  players: number;
  tables: number;
  places: Array<RecapPlace>;
  champions: Array<Champion>;
  awards: Array<RecapAward>;
  moments: Array<Moment>;
  here: Array<PlayersEvening>;
  guest_words?: GuestWords | null;
  lesson?: boolean;
}

export interface ClubRemark {
  kind: RemarkKind;
  players: Array<string>;
  count: number;
}

export interface Words {
  civilian: string;
  spy: string;
  civilian_picture?: string;
  spy_picture?: string;
  civilian_meaning?: string;
  spy_meaning?: string;
}

export interface You {
  host: boolean;
  seats: Array<OwnSeat>;
  shared?: boolean;
  claim?: Claim;
  queued_as?: string;
  queued?: Array<string>;
  rulings?: Rulings;
  controls?: Controls;
  words?: Words;
  second_words?: Words;
  phone_languages?: Array<string>;
  may_pick_again?: boolean;
  places?: Array<PlayersEvening>;
}

export interface BroughtBack {
  settings: boolean;
  lists: Array<string>;
  played: number;
  no_room_for?: Array<string>;
  evening?: EveningBack;
}

export interface ClassroomSummary {
  register: Array<Pupil>;
  eyes_front?: boolean;
  claims?: Array<SeatClaim>;
}

export interface OnePhonePlan {
  players: number;
  name: string;
}

export interface Regular {
  name: string;
  badge: number;
}

export interface ClassList {
  pupils: Array<Pupil>;
  code_names?: boolean;
}

export interface FilterWords {
  added?: Array<string>;
  allowed?: Array<string>;
}

export interface Note {
  code: string;
  line?: number | null;
  sheet?: string | null;
  detail?: string | null;
}

export interface Player {
  id: string;
  name: string;
  badge: number;
  status: Status;
  online: boolean;
  score?: number;
  removed?: boolean;
  voted?: boolean;
  ready?: boolean;
  role?: Role;
  word?: string | null;
  won?: boolean;
  stand_in?: boolean;
  temper?: Temper;
  gained?: number;
  watches?: boolean;
  calls_vote?: boolean;
  moves_on?: boolean;
  sitting_out?: boolean;
  absent?: boolean;
  returning?: boolean;
}

export interface Notice {
  number: number;
  kind: NoticeKind;
  player: string;
  name?: string;
}

export interface BoardClue {
  round: number;
  player: string;
  text: string;
}

export interface Remark {
  player: string;
  text: string;
  line?: "agree" | "copied" | "defend" | "explain" | "good_clue" | "no_sense" | "not_me" | "odd_clue" | "persuaded" | "same_doubt" | "too_vague" | "trust" | "unconvinced" | "vague_clue";
  target?: string;
  clue?: string;
  wording?: Wording;
}

export interface ShownBallots {
  round: number;
  ballots: Record<string, string>;
  hunches: Record<string, string>;
  runoff?: boolean;
}

export interface Claim {
  number: number;
  player: string;
}

export interface Rulings {
  accept_guess?: boolean;
  claims?: Array<Claim>;
}

export interface Controls {
  settings: Settings;
  languages: Array<string>;
  themes: Array<Theme>;
  claims: Array<Claim>;
  one_phone: number;
  can: Array<HostCan>;
  next?: NextStep;
  one_phone_holder?: string;
  lists?: Array<OwnList>;
  starts_a_match?: boolean;
  quicker?: Array<QuickerWay>;
  kept_out?: number;
  queued?: Array<string>;
  phones?: Array<Array<string>>;
  new_words_asked?: boolean;
}

export interface Address {
  key: string;
  label: string;
  chosen: boolean;
}

export interface WifiCode {
  name: string;
  size: number;
  path: string;
  has_password?: boolean;
  wpa3_only?: boolean;
}

export interface TableSummary {
  code: string;
  phase: Phase;
  round: number;
  players: Array<[string, string, number]>;
  promoted: string | null;
  claims: number;
  takes_guests: boolean;
  turned_away: boolean;
  room: number;
  can_split: boolean;
  locked?: boolean;
  queue?: number;
  can_deal?: boolean;
  winner?: Side;
  imposter?: boolean;
  on_tv?: boolean;
  interrupted?: boolean;
  out?: Array<string>;
  awaited?: Array<string>;
  offline?: Array<string>;
  paused?: boolean;
  minutes_waited?: number;
  sitting_out?: Array<string>;
  returning?: number;
  has_begun?: boolean;
  stuck?: Hindrance;
}

export interface EveningBack {
  tables: number;
  players: number;
}

export interface TypedText {
  table: string;
  kind: "clue" | "guess" | "remark";
  player: string;
  name: string;
  text: string;
}

export interface ShownOffer {
  id: string;
  state: "fresh" | "played" | "struck";
  words?: Array<string>;
}

export interface SkippableLine {
  line: number;
  skipped: boolean;
}

export interface ListPairs {
  name: string;
  pairs: Array<Array<TaughtWord>>;
}

export interface Envelope {
  slips: Array<string | null>;
  civilian: string;
  spy: string;
  pictures?: Record<string, string>;
}

export interface ListedMember {
  id: string;
  name: string;
  badge: number;
  seen: number;
  here?: boolean;
}

export interface Season {
  number: number;
  evenings: number;
  games: number;
  first_game?: number;
  last_game?: number;
}

export interface SeasonRow {
  member: string;
  place: number;
  points: number;
  evenings: number;
  games: number;
  wins: number;
  games_as: Record<Role, number>;
  wins_as: Record<Role, number>;
  streak: number;
  best_streak: number;
  matches_won: number;
}

export interface Catch {
  by: string;
  caught: string;
  count: number;
}

export interface ReportedPupil {
  name: string;
  full_name: string;
  points: number;
  wins: number;
  games: Array<PupilsGame>;
}

export interface ReportedWord {
  word: string;
  meaning: string;
  played?: number;
  looked_up?: number;
}

export interface KeptList {
  name: string;
  themes: Array<KeptTheme>;
}

export interface Place {
  player: string;
  place: number;
  score: number;
}

export interface Award {
  kind: AwardKind;
  players: Array<string>;
  count: number;
}

export interface RecapPlace {
  people: People;
  place: number;
  points: number;
}

export interface Champion {
  people: People;
  points: number;
  table: string;
}

export interface RecapAward {
  kind: AwardKind;
  people: People;
  count: number;
}

export interface Moment {
  kind: MomentKind;
  people: People;
  count?: number;
  total?: number;
  word?: string;
}

export interface PlayersEvening {
  player: string;
  place: number;
  points: number;
  wins: number;
}

export interface GuestWords {
  pairs: Array<GuestPair>;
  others?: number;
  title?: string;
}

export interface OwnSeat {
  id: string;
  word: string | null;
  vote: string | null;
  can?: Array<SeatCan>;
  targets?: Array<string>;
  clue?: string;
  hunch?: string;
  lover?: string;
  avenger?: boolean;
  picture?: string;
  pictures?: Array<string>;
  hint?: string;
  meaning?: string;
  refused_draft?: RefusedDraft;
  rejoined?: boolean;
  name_fixed?: boolean;
  watches_as?: WatchesAs;
}

export interface Settings {
  language: string;
  themes: Array<string>;
  guest_words: boolean;
  own_first: boolean;
  preset: Preset;
  spies: number | null;
  white: boolean | null;
  voting: Voting;
  level: Level;
  clue_seconds: number;
  talk_seconds: number;
  vote_seconds: number;
  plurals: boolean;
  seats: number;
  make_room: boolean;
  clue_style: ClueStyle;
  autoplay: boolean;
  twists: Array<Wish>;
  match: number;
  large_text: boolean;
  bot_level: BotLevel;
}

export interface Pupil {
  name: string;
  full_name?: string;
  taken?: boolean;
}

export interface SeatClaim {
  table: string;
  number: number;
  name: string;
  online?: boolean;
}

export interface People {
  faces: Array<Face>;
  others?: number;
}

export interface RefusedDraft {
  round: number;
  code: "own_word" | "repeated_clue" | "rude";
}

export interface Theme {
  name: string;
  own: boolean;
  pairs: number;
  fresh: number;
  singles?: boolean;
  meanings?: boolean;
}

export interface OwnList {
  name: string;
  themes: Array<string>;
  pairs: number;
}

export interface QuickerWay {
  way: "imposter" | "split" | "together";
  minutes: number;
}

export interface PupilsGame {
  game: number;
  role: Role;
  word: string | null;
  won: boolean;
  points: number;
  clues: Array<string>;
  looked_up: boolean;
}

export interface KeptTheme {
  name: string;
  rows: Array<KeptRow>;
}

export interface GuestPair {
  words: Array<string>;
  authors: Array<string>;
}

export interface TaughtWord {
  word: string;
  meaning: string;
}

export interface Face {
  name: string;
  badge: number;
  stand_in?: boolean;
}

export interface KeptRow {
  words: Array<string>;
  also?: Array<Array<string>>;
  level?: number | null;
  clues?: Array<string>;
  meaning?: string;
  partner?: string;
  is_category?: boolean;
  theme?: string | null;
}
