const { build, serve } = require("./site");

module.exports = async () => {
  if (!process.env.SKIP_BUILD) build();
  const { url, close } = await serve();
  process.env.GRIDBOOK_TEST_URL = url;
  return close;
};
