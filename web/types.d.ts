// The shapes that the page's modules share. The engine's views and events are plain JSON, and are
// described in docs/api.md.

// biome-ignore lint/suspicious/noExplicitAny: JSON from the engine
type Json = any;
type Html = import("lit-html").TemplateResult | string | typeof import("lit-html").nothing;
type Settings = typeof import("./store/settings.js").DEFAULTS;
type Place = "me" | "left" | "top" | "right";
type Rect = { x: number; y: number; w: number; h: number };
type Zones = Record<string, Rect>;
type Painter = (pen: CanvasRenderingContext2D, face: string) => void;

/** Where the build put the engine's files. */
declare const BUILD: {
  pyscript: string;
  script: string;
  interpreter: string;
  fullInterpreter: string;
  wheel: string;
  bytes: number;
};

declare module "*.md" {
  const html: string;
  export default html;
}

declare module "subset-font";

interface Deck {
  name: string;
  /** Width over height. */
  ratio: number;
  /** Draws a face 100 units wide. */
  paint: Painter;
  /** The face's spoken name, or nothing if the deck has no such face. */
  words(face: string): string | undefined;
}

interface Piece extends Rect {
  id: string;
  face: string;
  deck: Deck;
  angle?: number;
  /** A new piece starts where the piece with this id was, or else at `from`. */
  replaces?: string;
  from?: Rect;
  delay?: number;
  /** Whether it appears at once, rather than fading in. */
  pops?: boolean;
  /** Whether it flies to the layout's `exit` when it goes. */
  swept?: boolean;
  dim?: boolean;
  ring?: boolean;
  /** A piece with a label can be pressed, and has a real button over `hit`. */
  label?: string;
  pressed?: boolean;
  hit?: Rect;
}

type Layout = { pieces: Piece[]; exit?: Rect };

interface Button {
  label: string;
  /** A second, smaller line. */
  note?: string;
  /** What a screen reader adds to those. */
  spoken?: string;
  key?: string;
  kind?: "primary" | "minor" | "loud";
  pressed?: boolean;
  /** Its share of the row, where 1 is usual. */
  share?: number;
  /** Without this the button is off, and says `why` when pressed. */
  run?: (() => void) | false;
  why?: string;
}

/** What the person is in the middle of. It outlives redraws. */
interface Doing {
  selected: string[];
  /** The hand's ids as last arranged, if the person has arranged them. */
  order: string[];
  sort: number;
  /** Tichu's gifts to the seats +1, +2 and +3. */
  gifts: (string | null)[];
  /** The table waits while the person picks a bomb. */
  holding: boolean;
  /** How many tricks had closed when the person chose to pass for the rest of one. */
  passingTrick: number | null;
  asking: boolean;
  /** The step of the opening ceremony on show. */
  prelude: number | null;
}

/** Everything that a game needs to draw its table and answer a tap. */
interface Scene {
  view: Json;
  events: Json[];
  sheets: Json[];
  /** Every seat's cards, in a replay with open hands. */
  hands: string[][] | null;
  names: string[];
  /** False in a replay. */
  live: boolean;
  guided: boolean;
  settings: Settings;
  /** The choices made when the table was set up. */
  setup: Json;
  doing: Doing;
  /** The engine's answer to the game's `question`, once it has come. */
  advice: Json | null;
  act(action: string): void;
  /** Call after changing `doing`. */
  changed(): void;
}

type Choice = { label: string; note?: string; values: Json };
type Cue = { sound?: import("./stage/sound.js").Sound; banner?: string; shake?: boolean };
type Move = [seat: number, action: string];
/** One of the person's tries, such as a call: how many were made, of how many. */
type Tally = Record<string, [made: number, tried: number]>;

interface Chapter {
  title: string;
  options?: Json;
  setup: Json;
  /** The person's steps carry the teacher's words. */
  steps: (string | number)[][];
  end: string;
}

interface Game {
  id: string;
  title: string;
  blurb: string;
  /** What it calls a round. */
  round: string;
  deck: Deck;
  /** Faces for the home screen's picture. */
  emblem: string[];
  rules: string;
  /** More pages of help, by title. */
  guides?: Record<string, string>;
  chapters: Chapter[];
  defaults: Json;
  fields: { label: string; choices: Choice[] }[];
  options(setup: Json): Json;
  /** The set-ups of the daily deal and of the guided round. */
  daily: Json;
  guided: Json;
  duration(setup: Json): string;
  places(scene: Scene): Place[];

  headline(scene: Scene): Html;
  plate(scene: Scene, seat: number): { facts: Html; badge?: string; last?: string };
  centre(scene: Scene): Html;
  layout(scene: Scene, zones: Zones): Layout;

  prompt(scene: Scene): Html;
  buttons(scene: Scene): Button[];
  chips?(scene: Scene): Button[];
  /** A question that opens over the table. */
  choice?(scene: Scene): { title: string; buttons: Button[] } | null;
  press(scene: Scene, id: string): void;
  /** A piece was dragged out of the hand and let go, maybe on another. */
  drop(scene: Scene, id: string, target?: string): void;
  /** The hand's ids, as shown. */
  handOrder(scene: Scene): string[];
  /** Selects what the action needs, for a hint or a lesson. */
  suggest(scene: Scene, action: string): void;
  question(scene: Scene): Json | null;
  /** What the page does for the person, unasked. */
  automatic(scene: Scene): string | null;
  /** How long a move that is not the person's own waits, in milliseconds. `beat` is the pace. */
  pause(scene: Scene, move: Move, beat: number): number;
  /** The lengths of the opening ceremony's steps. */
  prelude?(scene: Scene): number[];

  tell(event: Json, scene: Scene): string | null;
  cue(event: Json, scene: Scene): Cue;
  /** For the guided round: what to say the first time that such a thing happens. */
  explain(event: Json): string | undefined;
  tableWords(scene: Scene): string;
  scoreWords(scene: Scene): string;
  lastTrick(scene: Scene): { seat: number; faces: string[] }[];
  unseen(scene: Scene): [label: string, count: number][];

  /** Whether the score sheet opens by itself after every round. */
  sheetOpens: boolean;
  sheetTitle(scene: Scene, sheet: Json): string;
  sheet(scene: Scene, sheet: Json): Html;
  /** The step of a finished round at which its hands are best shown. */
  handsAt(view: Json, steps: number): number;
  /** The sides' names, and their totals after a round. */
  sides(scene: Scene): string[];
  totals(sheet: Json): number[];
  /** One number for comparing two matches on the same deals, and what it counts. */
  standing(sheet: Json, seat: number): number;
  standingUnit: string;
  tally(sheets: Json[], seat: number): Tally;
}

type MatchKind = "match" | "daily" | "challenge" | "practice" | "guided";

interface Save {
  version: number;
  id: string;
  game: string;
  kind: MatchKind;
  seat: number;
  seed: number;
  setup: Json;
  /** Each seat's bot, and null for the person. */
  levels: (string | null)[];
  /** Null until the engine has dealt. */
  record: string | null;
  /** The round on show, from 0. */
  round: number;
  /** The positions of the person's decisions in that round. */
  marks: number[];
  undone: boolean;
  /** Whom the result is compared with. */
  rival: { name: string; standing: number } | null;
  updated: number;
  /** Changes with every write, so that a tab can tell when another has written. */
  stamp: string;
  /** The last picture of the table, to draw before the engine has started. */
  picture: Json | null;
}

interface Result {
  version: number;
  id: string;
  game: string;
  kind: MatchKind | "imported" | "shared";
  level: string;
  ended: number;
  finished: boolean;
  won: boolean;
  undone: boolean;
  score: string;
  tally: Tally;
}

interface Kept {
  version: number;
  id: string;
  game: string;
  record: string;
  seat: number;
  names: string[];
  /** What a challenge on the same deals needs. */
  deals: { seed: number; setup: Json; standing: number } | null;
}

/** A route's page. */
type Page = (host: HTMLElement, signal: AbortSignal, ...parts: string[]) => void | Promise<void>;

/** Set by the build for the worker's modules: what a snapshot imports, and where Pyodide is. */
declare const PRELOADED: string[];
declare const RUNTIME_FOLDER: string;
