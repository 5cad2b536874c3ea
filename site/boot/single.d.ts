/** The files inside the page. Only the single file has this: see single.js. */
declare var liarsdiceFiles:
  | {
      has(name: string): boolean;
      load(name: string): Promise<unknown>;
      url(name: string): string;
    }
  | undefined;
