// What the API sends, by the names that the page uses. The shapes themselves are generated, in api.d.ts.

type Api = import("./api.js").components["schemas"];

/** `Shape`, with some fields known more exactly than the API can promise. */
type Narrowed<Shape, Fields extends Partial<Shape>> = Omit<Shape, keyof Fields> & Fields;

type AuctionResult = Api["AuctionResult"];
type Banker = Api["Banker"];
type Card = Api["Card"];
type Choice = Api["Choice"];
type Decision = Api["Decision"];
type Edition = Api["Edition"];
type Ending = Api["Ending"];
type Hint = Api["Hint"];
type HouseRule = Api["HouseRule"];
type Line = Api["Line"];
type PastDecision = Api["PastDecision"];
type Player = Api["Player"];
type Review = Api["Review"];
type Shelf = Api["Shelf"];
type Space = Api["Space"];
type Transfer = Api["Transfer"];
type Verdict = Api["Check"];
type View = Api["View"];
type Link = Omit<Api["Link"], "code"> & Partial<Api["Invitation"]>;

/** Each kind has only its own facts, so look at `kind` first. */
type GameEvent = Narrowed<Required<Api["Event"]>, { space: number }>;
type Move = Narrowed<Api["Move"], { events: GameEvent[] }>;

/** An open seat has no name, but only the room and the shelf see one, and they look at `open` first. */
type Seat = Narrowed<Api["SeatState"], { name: string }>;
type Summary = Narrowed<Api["Summary"], { seats: Seat[] }>;

/** Until `started`, there is no `view`: only the room sees such a state. An update has `chat` too. */
type State = Narrowed<Api["State"], { view: View; seats: Seat[]; moves: Move[] }> & { chat?: Line[] };
