// Only for `astro check`. A site gets its config from the integration.
export default { srcDir: "./src/astro" };
