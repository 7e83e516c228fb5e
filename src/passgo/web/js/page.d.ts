// The shapes that the page's own modules share.

type Child = Node | string | number | null | undefined | false | Child[];

/** What lets this browser back into a game. */
interface Ticket {
  id: string;
  token: string;
}

/** What stands on a board. A `View` is one. */
interface Position {
  turn: number;
  players: Pick<Player, "at" | "owns" | "jail" | "mover" | "out">[];
  buildings?: Record<number, number>;
  mortgaged?: number[];
  /** Its keys are the spaces on which a card lies face down. */
  fortune?: Record<number, unknown>;
  pot?: number;
}

/** A lit space: `badge` is written on it, and a screen reader hears `label`. */
interface LitSpace {
  badge: string;
  /** What the badge's amount is, written before it where there is room. */
  caption?: string;
  label: string;
  chosen?: boolean;
}

/** All that a board draws. */
interface BoardState {
  position: Position;
  /** What landing costs, for each owned space. */
  rents: Record<number, number>;
  /** While there are any, the other spaces are dimmed. */
  highlights?: Map<number, LitSpace>;
  /** The space that is being bought, auctioned or vetoed. */
  inQuestion?: number | null;
}

/** How one space stands. */
interface Standing {
  owner: number | null;
  /** Houses, or 5 for a hotel. */
  level: number;
  mortgaged: boolean;
  faceDown: boolean;
  rent?: number;
  pot?: number;
}

/** All that differs between games on the page, apart from the styles under `[data-look]`. */
interface Look {
  pieces: string[];
  /** What the game calls a piece. */
  pieceWord: string;
  /** Asked when setting the table. Empty where the dice decide who starts. */
  firstQuestion: string;
  /** The game's own button on the toolbar. */
  tool: "build" | "chips";
  /** The name of a piece's drawing. */
  drawingOf(piece: string, level: number): string;
  /** What is left to take, for the counters in the middle of the board. */
  stock(edition: Edition, scene: Scene, state: State): { picture: string; text: string }[];
  /** What a player's card shows beside their cash. */
  emblem(player: Scene["players"][0]): Child;
  /** How a player is doing, in a few words. */
  progress(edition: Edition, player: Scene["players"][0], worth?: number): string;
  /** The rows of a property's deed. `now` marks the one that applies. */
  deedRows(edition: Edition, space: Space, standing: Standing): { label: Child; figure: Child; now?: boolean }[];
}

/** A space that can be tapped for the prompt in hand. */
interface Pickable extends LitSpace {
  tap(): void;
}

/** What is being asked: the dock shows its title and controls, the stage its exhibit, the board its picks. */
interface Prompt {
  kind: string;
  title: string;
  seat?: number;
  controls?: Child;
  exhibit?: HTMLElement;
  /** Buttons for the foot of the stage, which are no answer to the question. */
  aside?: Child;
  /** A space whose card is shown on the stage. */
  deed?: number;
  picks?: Map<number, Pickable>;
  /** A space has been picked, and the main button confirms it. */
  confirming?: boolean;
  /** A tap on a space that is not among the picks. */
  miss?(space: number): void;
  /** The controls need the whole dock, so the latest news makes way. */
  crowded?: boolean;
  /** On a phone the dock takes some of the board's height, for a list. */
  tall?: boolean;
  /** The name that stands before the title, on a real board. */
  whom?: string;
  /** It asks what happened on a real board, so there is nothing to advise. */
  noChoice?: boolean;
  /** What Escape does. */
  cancel?(): void;
}

/** A half-made answer. `group` is a heading of cards, and `digits` and `outbid` belong to an auction held aloud. */
interface Draft {
  space?: number;
  limit?: number;
  anyway?: boolean;
  early?: boolean;
  group?: number;
  digits?: string;
  outbid?: AuctionResult;
}

/** Something that a person opened of their own accord, such as a deal. It lasts while other seats move. */
interface Task {
  seat: number;
  /** Closing it also lets the bots go on, where they had stopped for this player's sake. */
  endsCourtesy: boolean;
  prompt(): Prompt;
}

type BankerScreen = import("./banker/screen.js").BankerScreen;
type GameScreen = import("./table/game-screen.js").GameScreen;
type Scene = import("./table/scene.js").Scene;
