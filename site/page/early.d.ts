/** The values of the screens' controls and of whatever else follows the settings, by name. */
type Fields = Record<string, string>;

/** What `fields_plan` in liarsdice/ui/first_paint.py writes. */
type FieldsPlan = {
  /** The storage key of the fields as they were left. */
  memory: string;
  /** The storage key of the URL's names, if the player has since edited them. */
  renamed: string;
  fresh: Fields;
  /** A pattern for what parts the items of a list. */
  commas: string;
  seats: number;
  /** By scene, the fields that the `names` option fills. */
  names: Record<string, string[]>;
  /** The fields that options set, by their values. `names` is looked up by how many it lists. */
  options: { names: string[]; unless?: string; fields: Record<string, Fields> }[];
};

/** The page before Python runs. prefill.js makes it, and early-screens.js and input.js take it over in turn. */
declare var liarsdiceEarly: {
  values: Fields;
  /** Goes before a control's name to give its field. */
  prefix: string;
  /** The screens in the first paint as they were before being filled in, by scene. The home screen is first. */
  painted: Map<string, Element>;
  faces: HTMLTemplateElement;
  /** Each scene shown so far, and what the player did there as [control, value]. */
  scenes: [string, [string, string][]][];
  /** The id of the button whose tap is waiting for Python, or "". */
  waiting: string;
  wait(id: string): void;
  fillIn(): void;
  tap(id: string): void;
  set(name: string, value: string): void;
  send(id: string, value: string, button?: HTMLElement): void;
};
