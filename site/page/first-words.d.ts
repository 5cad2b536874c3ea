/** By language tag. `words` are the first paint's, by their English. */
type Offered = Record<string, { name: string; words: Record<string, string>; screens: string; catalogue?: string }>;

declare const LANGUAGES: { key: string; source: string; offered: Offered };

declare var liarsdiceWords: {
  offered: Offered;
  preferred: string[];
  first: Promise<ArrayBuffer | null>;
  fetchCatalogue(tag: string): Promise<ArrayBuffer | null>;
  say(english: string): string;
  translatePage(): void;
};
