/** What scripts/site/entry.py writes at the top of sw.js. Names are relative to the site's folder. */
declare const RELEASE: {
  version: string;
  policy: string;
  texts: Record<string, { text: string; type: string }>;
  files: Record<string, { size: number; sha256: string; type: string }>;
};
