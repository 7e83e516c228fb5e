// The shapes that the editor's modules share.

type BoxForm = Api["BoxForm"];
type FigureField = Api["FigureField"];
type Checked = Api["CheckedBox"];
type Finding = Api["Finding"];

/** The whole of an edition file. In a draft, a figure may still be the text that was typed. */
type BoxContent = import("../boxes/store.js").Content;
/** One table of it, such as a space, a card or an effect. */
type Entry = BoxContent;
type Figure = number | string;
/** The keys that lead to a value, from the top of the content. */
type FieldPath = (string | number)[];

/** Where the editor is open. A step is "board/N", "money", "chips", "decks/ID" or "finish". */
interface Spot {
  step: string;
  card?: string;
}

/** All that a draft holds, and so all that Undo restores. */
interface Work {
  content: BoxContent;
  /** What the owner has compared with their box, which becomes the file's `confirmed`. Each step is such a field. */
  matched: string[];
  place: Spot;
}

type Editor = import("./editor.js").Editor;

/** What one step shows. */
interface Panel {
  title: Child;
  body: Child;
  /** In place of the walk's own buttons. */
  actions?: Child;
  /** What Enter does in the last field. By default it goes on with the walk. */
  submit?(): void;
  /** Brings totals and the like up to date, without touching a field that is being typed in. */
  refresh?(): void;
}
