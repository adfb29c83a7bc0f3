import { variant } from "../helpers";
import { expect, open, press, test, toolbar, write } from "./fixtures";

async function game(page, slug) {
  await page.goto(`${slug}/`);
  await page.locator("astro-island[client=load]:not([ssr])").waitFor({ state: "attached" });
  return page.getByRole("region", { name: /^Play/ });
}

/** The live cells, read from the canvas's pixels. */
const liveCells = (page, size) =>
  page.locator("canvas").evaluate((canvas, size) => {
    const at = (index) => ((index + 0.5) * canvas.width) / size;
    const isLit = (row, col) =>
      canvas.getContext("2d").getImageData(at(col), at(row), 1, 1).data[1] > 190;
    const indices = [...Array(size).keys()];
    return indices
      .flatMap((row) => indices.filter((col) => isLit(row, col)).map((col) => `${row},${col}`))
      .join(" ");
  }, size);

const light = (demo, row, col) => demo.getByRole("button", { name: `Row ${row}, column ${col}` });

const hasCross = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.width);
    return new Uint32Array(data.buffer).includes(0xff6045ff);
  });

/** Gives the place on the screen of a cell's middle, while the whole world is in view. */
async function placer(page, size) {
  const { x, y, width } = await page.locator("canvas").boundingBox();
  return (row, col) => [x + ((col + 0.5) * width) / size, y + ((row + 0.5) * width) / size];
}

async function expectAboveToolbar(page, demo) {
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await demo.getByRole("status").boundingBox();
  expect(y + height).toBeLessThan((await toolbar(page).boundingBox()).y);
}

async function expectToFit320(page) {
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const overflowing = await page
    .locator(".demo")
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
    );
  expect(overflowing).toEqual([]);
}

test.use({ viewport: { width: 1280, height: 800 } });

test("Lights Out is won by keyboard alone", async ({ page }) => {
  const demo = await game(page, "lights-out");
  const first = demo.getByRole("button", { name: "Row 1, column 1" });
  for (
    let tabs = 0;
    tabs < 40 && !(await first.evaluate((it) => it === document.activeElement));
    tabs++
  )
    await page.keyboard.press("Tab");
  for (const key of "Enter Down Right Right Space Down Right Enter Down Left Left Enter".split(" "))
    await page.keyboard.press(/Enter|Space/.test(key) ? key : `Arrow${key}`);
  await expect(demo.getByRole("status")).toHaveText(/You solved it in 4 moves. Nobody could/);
});

test("hints solve a new puzzle, and Undo takes a move back", async ({ page }) => {
  const demo = await game(page, "lights-out");
  await demo.getByRole("button", { name: "Row 2, column 2" }).click();
  await press(demo, "Undo");
  await expect(demo).toContainText("0 moves");
  await press(demo, "New puzzle");
  for (let moves = 1; (await demo.getAttribute("data-won")) !== "true"; moves++) {
    await press(demo, "Hint");
    await demo.getByRole("button", { name: /, hint/ }).click();
    await expect(demo).toContainText(`${moves} move`);
  }
  await expect(demo).toContainText("Nobody could do it in fewer");
});

test("the student's toggleLights drives the board, and its first wrong light is marked", async ({
  page,
}) => {
  const demo = await game(page, "lights-out");
  await demo.getByRole("switch").check();
  await demo.getByRole("button", { name: "Row 2, column 2" }).click();
  await expect(demo).toContainText("Your toggleLights is not written yet");
  await open(page, variant({ toggleLights: "toggleOneLight(board, row, col);" }));
  await demo.getByRole("button", { name: "Row 2, column 2" }).click();
  await expect(demo.getByRole("button", { name: /Row 1, column 2, differs/ })).toBeVisible();
  await expect(demo.getByRole("status")).toContainText("Look at toggleLights first.");
});

test("a board cleared by wrong moves is no win, and Hint keeps the error", async ({ page }) => {
  const demo = await game(page, "lights-out");
  await open(
    page,
    variant({ toggleLights: "toggleOneLight(board, row, col);", initBoard: "board[1][1] = true;" }),
  );
  await demo.getByRole("switch").check();
  await press(demo, "New puzzle");
  await expect(demo).toContainText("a puzzle that cannot be solved. Look at initBoard first.");
  await light(demo, 2, 2).click();
  await expect(demo).toContainText("0 still on");
  await press(demo, "Hint");
  await expect(demo.getByRole("status")).toHaveText(/and that is wrong.*No presses can help/);
  await expect(light(demo, 1, 2)).toHaveAttribute("data-mark", "wrong");

  await demo.getByRole("switch").uncheck();
  await light(demo, 1, 1).dblclick();
  await expect(demo.getByRole("status")).toContainText("an earlier move was wrong");
  await expect(demo).toHaveAttribute("data-won", "false");
});

test("a broken helper is named, and mending it clears the cross", async ({ page }) => {
  const demo = await game(page, "lights-out");
  const status = demo.getByRole("status");
  const helper = (body) =>
    write(page, "toggleOneLight", `export function toggleOneLight(board, row, col) { ${body} }`);
  await write(
    page,
    "toggleLights",
    `export function toggleLights(board, row, col) {
    for (const [r, c] of [[0, 0], [0, 1], [1, 0], [0, -1], [-1, 0]]) toggleOneLight(board, row + r, col + c); }`,
  );
  await demo.getByRole("switch").check();
  await light(demo, 2, 2).click();
  await expect(status).toHaveText("Your toggleOneLight is not written yet.");

  await helper("board[row][col] = ;");
  await light(demo, 2, 2).click();
  await expect(status).toHaveText(/^Your code has a syntax error.*line \d+/i);

  await helper("board[row][col] = true;");
  await light(demo, 1, 2).click();
  await expect(status).toHaveText(/error on line \d+.*Look at toggleOneLight first/);
  await light(demo, 2, 2).click();
  await expect(status).toHaveText(/that is wrong.*Look at toggleOneLight first/);
  await expect(status).not.toContainText("toggleLights");
  await expectAboveToolbar(page, demo);

  await helper("if (board[row]?.[col] !== undefined) board[row][col] = !board[row][col];");
  await page.keyboard.type(" ");
  await expect(status).toContainText("back to before the wrong move");
  await expect(demo.locator("[data-mark]")).toHaveCount(0);
  await light(demo, 2, 2).click();
  await expect(demo).toContainText(/1 move.*got it right/);
  await expectToFit320(page);
});

test("a puzzle that cannot be solved still says so after an edit", async ({ page }) => {
  const demo = await game(page, "lights-out");
  await open(page, variant({ initBoard: "board[0][0] = true;" }));
  await demo.getByRole("switch").check();
  await press(demo, "New puzzle");
  await expect(demo.getByRole("status")).toContainText("cannot be solved");
  await write(page, "main", "// Later.");
  await expect(demo.getByRole("status")).toContainText("Your older code made this puzzle");
});

test("a new size says that the pattern starts again", async ({ page }) => {
  const demo = await game(page, "game-of-life");
  await press(demo, "Step");
  await demo.getByLabel("World size").selectOption("10");
  await expect(demo.getByRole("status")).toContainText("starts again at generation 0");
});

test("the glider steps forward and back, and cells can be drawn", async ({ page }) => {
  const demo = await game(page, "game-of-life");
  await demo.getByLabel("World size").selectOption("10");
  await expect.poll(() => liveCells(page, 10)).toBe("1,1 2,2 2,3 3,1 3,2");
  for (let step = 0; step < 4; step++) await press(demo, "Step");
  await expect.poll(() => liveCells(page, 10)).toBe("2,2 3,3 3,4 4,2 4,3");
  await press(demo, "Back");
  await expect.poll(() => liveCells(page, 10)).toBe("2,3 3,1 3,3 4,2 4,3");

  await press(demo, "Empty");
  const { x, y, width } = await page.locator("canvas").boundingBox();
  await page.mouse.move(x + width * 0.05, y + width * 0.15);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.35, y + width * 0.15);
  await page.mouse.up();
  for (const key of ["ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect.poll(() => liveCells(page, 10)).toBe("1,0 1,1 1,2 1,3 5,4");
});

test("the R-pentomino settles at generation 1103 with 116 cells", async ({ page }) => {
  const demo = await game(page, "game-of-life");
  await press(demo, "Watch five cells explode");
  await expect(demo).toContainText("Settled", { timeout: 110_000 });
  await expect(demo.locator(".figures")).toHaveText(/1103 generation\s*116 alive/);
});

test("Play stops on the first step of a nextGeneration that works in place", async ({ page }) => {
  const demo = await game(page, "game-of-life");
  const nextGeneration = `currentWorld.forEach((cells, r) => cells.forEach((cell, c) =>
    (cells[c] = isCellLivingInNextGeneration(numNeighborsAlive(currentWorld, r, c), cell))));`;
  await open(page, variant({ nextGeneration }, "game-of-life"));
  await demo.getByRole("switch").check();
  await expect(demo).toContainText("Your initializeGlider made this world");
  const expectStop = async () => {
    await expect(demo).toContainText(
      /left \[\d\]\[\d\] \w+, and it should be \w+. The step changed currentWorld.*Look at nextGeneration first/,
    );
    await expect(demo.getByRole("button", { name: "Play" })).toBeVisible();
    // Time for a step too many to show.
    await page.waitForTimeout(250);
    await expect(demo.locator(".figures")).toHaveText(/^1 generation/);
    expect(await hasCross(page)).toBe(true);
  };
  for (const speed of ["4", "6"]) {
    await demo.getByLabel("Speed").fill(speed);
    await press(demo, "Play");
    await expectStop();
    await press(demo, "Back");
  }
  await demo
    .getByRole("button", { name: "Step" })
    .evaluate((step) => [1, 2, 3].forEach(() => step.click()));
  await expectStop();
  await expectAboveToolbar(page, demo);
  await expectToFit320(page);
});

test("the deepest wrong helper of nextGeneration is named, until it is mended", async ({
  page,
}) => {
  const demo = await game(page, "game-of-life");
  await open(page, variant({ isNeighborAlive: "return false;" }, "game-of-life"));
  await demo.getByRole("switch").check();
  await press(demo, "Step");
  await expect(demo.getByRole("status")).toContainText("Look at isNeighborAlive first");
  expect(await hasCross(page)).toBe(true);
  await write(
    page,
    "isNeighborAlive",
    "export function isNeighborAlive(w, r, c) { return w[r]?.[c] === true; }",
  );
  await expect.poll(() => hasCross(page)).toBe(false);
  await demo.getByLabel("World size").selectOption("24");
  await press(demo, "Step");
  await expect(demo).toContainText(/1 generation\s*5 alive.*Your nextGeneration made this world/);
});

test("a drawing outlasts the switch and a new size, and a pattern resets the view", async ({
  page,
}) => {
  const demo = await game(page, "game-of-life");
  await press(demo, "Empty");
  const at = await placer(page, 24);
  await page.mouse.click(...at(5, 5), { button: "right" });
  for (const col of [0, 6, 12]) await page.mouse.click(...at(1, col));
  await demo.getByRole("switch").check();
  await expect.poll(() => liveCells(page, 24)).toBe("1,0 1,6 1,12");
  await demo.getByRole("switch").uncheck();
  await demo.getByLabel("World size").selectOption("100");
  await expect.poll(() => liveCells(page, 100)).toBe("49,43 49,49 49,55");
  await demo.getByLabel("World size").selectOption("10");
  await expect.poll(() => liveCells(page, 10)).toBe("4,4");
  await expect(demo.getByRole("status")).toHaveText(
    "2 of your live cells did not fit in this world.",
  );

  await press(demo, "Zoom in");
  await press(demo, "Boat");
  await expect.poll(() => liveCells(page, 10)).toBe("1,1 1,2 2,1 2,3 3,2");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a tap draws, a pinch zooms and a swipe scrolls the page", async ({ page, context }) => {
    const demo = await game(page, "game-of-life");
    const screen = await context.newCDPSession(page);
    async function slide(fingersAt) {
      for (let step = 0; step <= 6; step++)
        await screen.send("Input.dispatchTouchEvent", {
          type: step ? "touchMove" : "touchStart",
          touchPoints: fingersAt(step).map(([x, y], id) => ({ x, y, id })),
        });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const at = await placer(page, 24);
    await page.touchscreen.tap(...at(7, 7));
    await expect.poll(() => liveCells(page, 24)).toBe("7,7 11,11 12,12 12,13 13,11 13,12");

    // The fingers end twice as far apart, which shows the middle 12 by 12 cells.
    await slide((step) => [at(11.5, 8.5 - step / 2), at(11.5, 14.5 + step / 2)]);
    await expect.poll(() => liveCells(page, 12)).toBe("1,1 5,5 6,6 6,7 7,5 7,6");

    await slide((step) => [at(14 - 2 * step, 4)]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(demo.locator(".figures")).toContainText("6 alive");
  });
});
