/** The files inside the page. Only the single file has this: see single.js. */
declare var liarsdiceFiles:
  | {
      held(names: string[]): Promise<string[]>;
      load(name: string): Promise<unknown>;
      url(name: string): string;
    }
  | undefined;
