// The entry of the language service's worker. bundle.cjs bundles it.
import { expose } from "comlink";
import { createService } from "./service";

/** The declarations that student code may use, as JSON. The bundler fills it in. */
declare const LIBRARY: string;

const api = {
  async start(checksUrl: string): Promise<void> {
    const assignment = await (await fetch(checksUrl)).json();
    const service = createService(JSON.parse(LIBRARY), assignment);
    // The first check reads all the declarations. Better now than at the first mistake.
    service.complaints({ source: "[0].length;\n", file: assignment.files[0] });
    Object.assign(api, service);
  },
};

expose(api);
