/** The metered QuickJS in Base64, which `bundle.js` writes next to this file. */
export const WASM: string;
