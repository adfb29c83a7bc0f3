import { reference, variant } from "../helpers";
import { expect, open, press, test } from "./fixtures";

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

test("a nextGeneration that works in place wrecks the glider", async ({ page }) => {
  const demo = await game(page, "game-of-life");
  const nextGeneration = `currentWorld.forEach((cells, r) => cells.forEach((cell, c) =>
    (cells[c] = isCellLivingInNextGeneration(numNeighborsAlive(currentWorld, r, c), cell))));`;
  await open(page, variant({ nextGeneration }, "game-of-life"));
  await demo.getByRole("switch").check();
  await expect(demo).toContainText("Your initializeGlider made this world");
  await press(demo, "Play");
  await expect(demo).toContainText(
    /left \[\d\]\[\d\] \w+, and it should be \w+. It changed currentWorld/,
  );
  await expect(demo.getByRole("button", { name: "Play" })).toBeVisible();
});

test("the terminal plays main, and shows output as text", async ({ page }) => {
  await page.goto("lights-out/");
  const source = variant({ initBoard: "toggleLights(board, 2, 1); toggleLights(board, 2, 0);" });
  await open(page, source);
  await press(page, "Start");
  for (const line of ["<b>x</b>", "3 2", "3 1"]) {
    await page.getByLabel("Input for your program").fill(line);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("log")).toContainText('"<b>x</b>" is not a whole number');
  await expect(page.getByRole("log")).toContainText(/in 2 moves.\s+The program has ended/);
});

test("Life's main can import its Config", async ({ page }) => {
  await page.goto("game-of-life/");
  await open(page, reference("game-of-life"));
  await press(page, "Start");
  await page.getByLabel("Input for your program").fill("5");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("25 cells are alive.");
});
