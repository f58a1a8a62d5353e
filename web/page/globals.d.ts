// What scripts/playground/bundle.mjs makes up, and what the page's scripts share.

declare module 'generated:scenes' {
  /** `module` is missing from a scene that needs 'carom/levels', which only the worker loads. */
  const scenes: Record<string, { source: string; module?: import('../runtime/engine.js').SceneModule }>;
  export default scenes;
}

declare module 'generated:reference' {
  /** By owner: 'carom' for the library's exports, or the name of a type. */
  const reference: Record<string, { label: string; type: string; detail: string; info?: string }[]>;
  export default reference;
}

declare module 'generated:shell' {
  /** index.html, with its styles inside. */
  const html: string;
  export default html;
}

type StageFunction = (...numbers: number[]) => number;

interface StageModule extends Record<`_${string}`, StageFunction> {
  HEAPU8: Uint8Array;
}

interface Parts {
  page: unknown;
  stage: (settings: object) => Promise<StageModule>;
  sandbox: { library: string; worker: string };
  levels: { library: string };
  editor: typeof import('../editor/editor.js');
  download: typeof import('./download.js');
}

interface Window {
  caromParts: { [Name in keyof Parts]?: () => Parts[Name] };
}
