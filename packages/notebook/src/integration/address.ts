// Where the site will be published, as the environment says.

export interface Address {
  site?: string;
  /** It starts with "/". */
  base: string;
}

/** `configured` is what the Astro project itself has. */
export function addressOf(configured: Address): Address {
  const { SITE_URL, BASE_PATH } = process.env;
  if (SITE_URL && !/^https?:\/\/\S+$/.test(SITE_URL))
    throw new Error(
      `SITE_URL is "${SITE_URL}". Give a whole address, such as https://example.edu.`,
    );
  const base = BASE_PATH || (SITE_URL ? new URL(SITE_URL).pathname : configured.base);
  return { site: SITE_URL || configured.site, base: `/${base.replace(/^\/+|\/+$/g, "")}` };
}
