// QuickJS's loader, which `bundle.js` writes next to this file.
import type { QuickJSSyncVariant } from "quickjs-emscripten-core";

export const load: Awaited<ReturnType<QuickJSSyncVariant["importModuleLoader"]>>;
export const QuickJSFFI: Awaited<ReturnType<QuickJSSyncVariant["importFFI"]>>;
